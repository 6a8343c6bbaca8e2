// The steps of a day at the fair, all taken from the wire. The page's clock and frames are held, so no step waits.
import type { Page } from '@playwright/test';
import type { Control } from '../../firmware-protocol/action.ts';
import { holdFrames } from './frames.ts';
import type { Kiosk } from './kiosk.ts';
import { withClock } from './scenes.ts';
import { waitFor } from './wait.ts';

/** A kiosk's `preparePage`. */
export async function holdTime(page: Page): Promise<void> {
  await withClock(page);
  await holdFrames(page);
}

/** Long enough for the next press to be neither a double press nor mashing. */
export async function pause({ page }: Kiosk): Promise<void> {
  await page.clock.fastForward(800);
}

/** Presses after a pause, again and again if the screen is not listening yet, until it gives way to that one. */
export async function pressFor(kiosk: Kiosk, control: Control, screen: string): Promise<void> {
  const before = await kiosk.screen();
  await waitFor(`${control} to lead from ${before} to ${screen}`, async () => {
    await pause(kiosk);
    if ((await kiosk.screen()) === before) await kiosk.press(control);
    return (await kiosk.screen()) === screen;
  });
}

export async function waitForResult(kiosk: Kiosk): Promise<void> {
  await kiosk.waitForScreen('gameover');
  await waitFor('game over to take input', async () => {
    await pause(kiosk);
    return kiosk.page.locator('.result[data-listening="true"]').count();
  });
}

/** Picks a row as a person would, with a pause first. */
export async function choose(kiosk: Kiosk, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    await kiosk.page.locator('.row-label', { hasText: label }).first().waitFor({ state: 'attached' });
    await kiosk.moveTo(label);
    await pause(kiosk);
    await kiosk.press('a');
  }
}

/** From the menu or a tournament's screen to the operator's menu, by way of the lock if it has a code. */
export async function openOperator(kiosk: Kiosk, code: Control[] = []): Promise<void> {
  await kiosk.hold('up');
  await kiosk.hold('b');
  await kiosk.page.clock.fastForward(3100);
  await kiosk.waitForScreen(code.length > 0 ? 'unlock' : 'operator');
  await kiosk.release('up');
  await kiosk.release('b');
  if (code.length > 0) await kiosk.press(...code, 'a');
  await kiosk.waitForScreen('operator');
}

/** The numbers of the entrants whose match is next. They must all have pictures. */
export async function upNext({ page }: Kiosk): Promise<number[]> {
  return (await page.locator('.up-next-now .who').allTextContents()).map(Number);
}

/** Four discs in one column, on one joystick. Yellow drops a disc elsewhere first if Red is to win. */
export function connectFour(winner: 1 | 2): Control[] {
  const round: Control[] = ['a', 'right', 'a', 'left'];
  const three = [...round, ...round, ...round];
  return winner === 1 ? [...three, 'a'] : [...three, 'left', 'a', 'right', 'right', 'a'];
}
