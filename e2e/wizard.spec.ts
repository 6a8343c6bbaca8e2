import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import type { Kiosk } from './rigs/kiosk.ts';
import {
  focusedGame,
  heading,
  holdFor,
  openFromOperator,
  pause,
  preparePage,
  setPin,
  skipToCheck,
  stopClock,
  tip,
  waitUntilAsked,
} from './rigs/setup.ts';
import { CLI } from './rigs/shell.ts';
import { expect, test } from './rigs/test.ts';

const STICK = ['up', 'down', 'left', 'right'] as const;
const offer = (kiosk: Kiosk) => kiosk.page.getByText('Set up controls');
const playHint = (kiosk: Kiosk) => kiosk.page.locator('.hint', { hasText: 'Play' });

test('a wrongly wired serial controller is remapped, for the page and for the monitor', async ({ boot }) => {
  const kiosk = await boot({ preparePage });
  // Its stick is turned by a quarter, and its A and B are swapped.
  const turned = ['left', 'right', 'down', 'up'] as const;
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'b');
  await kiosk.press('b', ...turned, 'a');
  await skipToCheck(kiosk);
  await expect(heading(kiosk)).toHaveText('Push up');
  await kiosk.press(...turned, 'a');
  await expect(heading(kiosk)).toHaveText('Not all learned');
  await expect(kiosk.page.getByLabel('Not learned').locator('[data-matters="true"]')).toHaveText(['Start']);
  await pause(kiosk);
  await kiosk.press('b');
  await expect(kiosk.page.getByRole('alert')).toHaveText('Controls saved');

  const first = await focusedGame(kiosk);
  await kiosk.press('up');
  expect(await focusedGame(kiosk)).not.toBe(first);
  await kiosk.press('down');
  expect(await focusedGame(kiosk)).toBe(first);

  process.kill(kiosk.hostPid, 'SIGTERM');
  const monitor = spawn(process.execPath, [
    CLI,
    'monitor',
    '--json',
    '--config',
    kiosk.configFile,
    '--data',
    kiosk.dataDir,
    '--serial',
    kiosk.pty.path,
  ]);
  let printed = '';
  monitor.stdout.on('data', (bytes) => (printed += bytes));
  try {
    await expect.poll(() => printed).toContain('"connected":true');
    kiosk.send('BTN left 1');
    await expect.poll(() => printed).toContain('"player":1,"control":"up","pressed":true');
  } finally {
    monitor.kill();
  }
});

test('forgetting the set-up of a locked Reset and AI box opens the wizard, which stays on offer', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage, seed: 1, settings: { operatorCode: [...STICK] } });
  await kiosk.tell({ type: 'wiring', wiring: { wizard: 'done', controls: [...STICK, 'reset', 'ai'] } });
  await expect(playHint(kiosk)).toContainText('ai');
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'up', 'reset');
  await kiosk.press(...STICK, 'ai');
  await kiosk.moveTo('Forget set-up');
  await kiosk.press('ai', 'down', 'ai');
  await kiosk.waitForScreen('wizard');
  await kiosk.waitUntilStored('wanted');

  await kiosk.restart();
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'ai');
  await waitUntilAsked(kiosk, 'Push up');
  await kiosk.press(...STICK);
  await waitUntilAsked(kiosk, 'Press Reset');
  await kiosk.press('reset', 'ai');
  await skipToCheck(kiosk);
  await kiosk.press(...STICK, 'reset');
  await pause(kiosk);
  await kiosk.press('ai');
  await expect(playHint(kiosk)).toContainText('ai');
  await expect(offer(kiosk)).toBeHidden();

  await kiosk.page.clock.resume();
  await kiosk.focus('jumper');
  await kiosk.press('ai');
  await kiosk.waitForScreen('start');
  await kiosk.press('ai');
  await kiosk.waitForScreen('playing');
  await kiosk.press('reset');
  await kiosk.waitForScreen('paused');
});

test('an upside-down, turned sensor and one button complete the wizard and move the menu', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage });
  const [level, dippedRight] = ['0 0 -1000', '0 450 -893'];
  await stopClock(kiosk);
  await tip(kiosk, level);
  await expect(kiosk.page.getByText(/Hold any button$/)).toBeVisible();
  await holdFor(kiosk, 3100, 'a');
  await kiosk.press('a');
  await waitUntilAsked(kiosk, 'Press B');
  await pause(kiosk);
  await kiosk.press(...Array(8).fill('a'));
  await expect(heading(kiosk)).toHaveText('Hold it how you like');
  await kiosk.press('a', 'a');
  await tip(kiosk, '0 174 -985');
  await kiosk.page.clock.runFor(1000);
  await expect(kiosk.page.getByRole('alert')).toContainText('Dip the right side further');
  for (const [milliG, next] of [
    [dippedRight, 'Dip the left side'],
    ['0 -450 -893', 'Dip the far edge'],
    ['450 0 -893', 'Not all learned'],
  ] as const) {
    await tip(kiosk, milliG);
    await pause(kiosk);
    await expect(heading(kiosk)).toHaveText(next);
  }
  await expect(kiosk.page.getByLabel('Player 1', { exact: true })).toContainText('Tilt');
  await tip(kiosk, level);
  await pause(kiosk);
  await kiosk.press('a');
  await expect(kiosk.page.locator('.hints')).toContainText('tip');

  // With the clock stopped nothing repeats, so a tip is one step.
  const first = await focusedGame(kiosk);
  kiosk.send(`ACC ${dippedRight}`);
  await expect.poll(() => focusedGame(kiosk)).not.toBe(first);
  await kiosk.press('left');
  expect(await focusedGame(kiosk)).toBe(first);
});

test('holding A on a new box plays the game, and the wizard is left by holding any button', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage });
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'start');
  await kiosk.waitForScreen('wizard');
  await kiosk.hold('ai');
  await kiosk.page.clock.runFor(3100);
  await expect(kiosk.page.getByRole('alert')).toContainText('Let go to leave');
  await kiosk.release('ai');
  await kiosk.waitForScreen('menu');

  await kiosk.focus('2048');
  await kiosk.hold('a');
  await expect.poll(() => kiosk.screen()).not.toBe('menu');
  const opened = await kiosk.screen();
  await kiosk.page.clock.fastForward(7000);
  expect(await kiosk.screen()).toBe(opened);
});

test('an unmapped pin opens the wizard, walking away changes nothing, and a dead wire leads to the input test', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage });
  await stopClock(kiosk);
  for (const pin of [9, 9, 4, 5]) await setPin(kiosk, pin, true, false);
  await pause(kiosk);
  await setPin(kiosk, 5, true, false);
  await expect(kiosk.page.getByRole('alert')).toContainText('GPIO5 (pin 29), which is already Down');
  await kiosk.page.clock.runFor(61_000);
  await expect(offer(kiosk)).toBeVisible();
  expect(readdirSync(kiosk.dataDir).filter((name) => name.startsWith('wiring'))).toEqual([]);

  for (const pin of [9, 9]) await setPin(kiosk, pin, true, false);
  await skipToCheck(kiosk);
  await expect(heading(kiosk)).toHaveText('Check the wiring');
  await setPin(kiosk, 9, true);
  await kiosk.page.clock.runFor(3100);
  await setPin(kiosk, 9, false);
  await kiosk.waitForScreen('inputtest');
});

test('the offer is withheld while the lock is on, and once declined', async ({ boot }) => {
  const kiosk = await boot({ preparePage, settings: { operatorCode: [...STICK] } });
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'start');
  await setPin(kiosk, 9, true, false);
  expect(await kiosk.screen()).toBe('menu');
  await expect(offer(kiosk)).toBeHidden();

  await kiosk.tell({ type: 'settings', settings: { operatorCode: [] } });
  await kiosk.page.getByLabel('No thanks').dispatchEvent('click');
  await expect(offer(kiosk)).toBeHidden();
  await holdFor(kiosk, 3100, 'start');
  expect(await kiosk.screen()).toBe('menu');
  await openFromOperator(kiosk, 'Set up controls');
  await kiosk.waitForScreen('wizard');
});
