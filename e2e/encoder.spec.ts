import type { Kiosk } from './rigs/kiosk.ts';
import {
  focusedGame,
  heading,
  openFromOperator,
  pause,
  preparePage,
  skipToCheck,
  stopClock,
} from './rigs/setup.ts';
import { expect, test } from './rigs/test.ts';

async function keys({ page }: Kiosk, ...codes: string[]) {
  for (const code of codes) await page.keyboard.press(code);
}
const playHint = ({ page }: Kiosk) => page.locator('.hint', { hasText: 'Play' }).locator('.hint-key');

test("an encoder on MAME's keys is taken up at first boot, and its keys fire no shortcut", async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 1 });
  const { page } = kiosk;
  // What a PC's user does with these keys changes nothing.
  await keys(kiosk, 'ControlLeft+KeyC', 'ControlLeft+KeyV', 'AltLeft+Tab');
  await expect(page.getByRole('alert')).toBeHidden();

  await kiosk.focus('p2048');
  await keys(kiosk, 'ControlLeft');
  await expect(page.getByRole('alert')).toHaveText('Arcade buttons? Press that button again.');
  await keys(kiosk, 'ControlLeft');
  await expect(page.getByRole('alert')).toHaveText('The arcade buttons are on');
  await expect.poll(() => kiosk.screen()).not.toBe('menu');
  if ((await kiosk.screen()) === 'start') await keys(kiosk, 'ControlLeft');
  await kiosk.waitForScreen('playing');

  // 1 would be the pointer's speed on a PC, and 3 its options.
  await keys(kiosk, 'Digit3');
  expect(await kiosk.screen()).toBe('playing');
  await keys(kiosk, 'Digit1');
  await kiosk.waitForScreen('paused');

  await kiosk.restart();
  await keys(kiosk, 'ArrowRight');
  await expect(playHint(kiosk)).toHaveText('a');
});

test('the MAME layout gives two players their controls, and no key resets, tilts or is lost under Ctrl', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage, config: 'serial.scan = false\nkeyboard.layout = "mame"' });
  const { page } = kiosk;
  await stopClock(kiosk);
  await openFromOperator(kiosk, 'Input test');
  const lit = () =>
    page.locator('.lamp[aria-current="true"]').evaluateAll((lamps) => lamps.map((lamp) => lamp.ariaLabel));
  const panel = ['ControlLeft', 'AltLeft', 'Digit1', 'ArrowLeft', 'KeyR', 'KeyG', 'KeyA', 'KeyS', 'Digit2'];
  for (const code of [...panel, 'KeyC', 'KeyV', 'KeyN', 'KeyJ', 'Tab']) await page.keyboard.down(code);
  await expect
    .poll(lit)
    .toEqual([
      ...['Left', 'A', 'B', 'Start'].map((name) => `Player 1 ${name}`),
      ...['Up', 'Right', 'A', 'B', 'Start'].map((name) => `Player 2 ${name}`),
    ]);
  await expect(page.getByLabel('Player 1 tilt')).toHaveText('Level');
  for (const code of panel) await page.keyboard.up(code);
  await expect.poll(lit).toEqual([]);
});

test('the wizard learns odd keys, and a layout that would strand them is kept only once it has answered', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage });
  const { page } = kiosk;
  const [a, ...others] = ['ShiftRight', 'KeyR', 'KeyC', 'Tab', 'F5', 'Escape'] as const;
  await stopClock(kiosk);
  await page.keyboard.down(a);
  await page.clock.fastForward(3100);
  await page.keyboard.up(a);
  await keys(kiosk, a, ...others);
  await skipToCheck(kiosk);
  await keys(kiosk, ...others);
  await pause(kiosk);
  await keys(kiosk, a);
  await expect(page.getByRole('alert')).toHaveText('Controls saved');
  await expect(playHint(kiosk)).toHaveText('a');
  const first = await focusedGame(kiosk);
  await keys(kiosk, 'F5');
  await kiosk.press('left');
  expect(await focusedGame(kiosk)).toBe(first);

  await openFromOperator(kiosk, 'Keyboard');
  await kiosk.moveTo('Arcade encoder');
  await keys(kiosk, a);
  await expect(heading(kiosk).last()).toContainText('Press Left Ctrl');
  await page.clock.fastForward(10_100);
  await expect(page.getByText('as the wizard learned them')).toBeVisible();
  await kiosk.moveTo('Arcade encoder');
  await keys(kiosk, a, 'ControlLeft');
  await expect(page.getByText("on MAME's layout")).toBeVisible();
});
