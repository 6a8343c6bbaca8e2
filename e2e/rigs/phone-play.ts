// Helpers for playing the box from a phone.
import { SMALLEST } from './fit.ts';
import type { Kiosk, KioskOptions } from './kiosk.ts';
import { allGamesBut } from './scenes.ts';
import { waitFor } from './wait.ts';
import type { WirePhone } from './wire-phone.ts';

/** For `boot`: the smallest screen, with only these games. */
export const smallWith = (...games: string[]): KioskOptions => ({
  ...SMALLEST,
  settings: { ...SMALLEST.settings, hiddenGames: allGamesBut(...games) },
});

/** Presses again if need be: the box's own controls, or a guard against mashing, may hold a phone off for a while. */
export async function pressUntil(
  kiosk: Kiosk,
  press: () => unknown,
  screen: string,
  pauseMs = 150,
): Promise<void> {
  await waitFor(`a phone to reach ${screen}`, async () => {
    if ((await kiosk.screen()) === screen) return true;
    await press();
    await kiosk.page.waitForTimeout(pauseMs);
  });
}

/** Resolves once the page has had all that this phone has sent. */
export async function sendAndWait(kiosk: Kiosk, phone: WirePhone, ...buttons: number[]): Promise<void> {
  const count = (): Promise<number> => kiosk.page.evaluate(() => window.tap.buttons);
  const changes = buttons.map((bits, at) => bits ^ (buttons[at - 1] ?? 0));
  const wanted =
    (await count()) +
    changes
      .map((bits) => bits.toString(2))
      .join('')
      .replaceAll('0', '').length;
  phone.send({ buttons });
  await waitFor("the phone's presses", async () => (await count()) >= wanted);
}
