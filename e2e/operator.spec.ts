import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAME_IDS, holdForOperator, seedScores, storedScores } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

test('settings take effect at once and outlive a restart', async ({ boot }) => {
  const kiosk = await boot();
  await holdForOperator(kiosk);
  await kiosk.pick('Sound and screen');
  await kiosk.press('left', 'left', 'left');
  await kiosk.setRow('Rotation', '90°');
  await kiosk.setRow('Margins', '5%');
  await kiosk.setRow('Reduced motion', 'On');
  await kiosk.press('b');
  await kiosk.pick('Games shown');
  await kiosk.press(...GAME_IDS.flatMap(() => ['a', 'down']));
  await expect(kiosk.page.getByRole('alert')).toHaveText('One game has to stay.');
  await kiosk.press('b');
  await kiosk.pick('Idle times');
  await kiosk.setRow('Start demos', 'Never');
  await kiosk.press('b');
  await kiosk.pick('Blocked initials');
  await kiosk.press('a', 'up', 'a', 'a', 'a');
  await kiosk.waitUntilStored('BAA');
  await expect(kiosk.page.locator('.row').nth(1)).toHaveText('Allow B*A');

  await kiosk.restart();
  const { page } = kiosk;
  await expect(page.locator('.menu-games button')).toHaveText(['Connect 4']);
  await expect(page.locator('.stage')).toHaveAttribute('data-layout', 'tall');
  expect(await page.locator('.stage').boundingBox()).toEqual({ x: 40, y: 24, width: 720, height: 432 });
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await holdForOperator(kiosk);
  await kiosk.pick('Sound and screen');
  await expect(page.locator('.row').first()).toHaveText('Volume4');
  await kiosk.press('b');
  await kiosk.pick('Idle times');
  await expect(page.locator('.row').first()).toHaveText('Start demosNever');
});

test('deleting a score promotes the next, and a reset keeps a backup', async ({ boot }) => {
  const kiosk = await boot();
  await seedScores(kiosk, '2048', { AAA: 40, BAD: 30, CCC: 20, DDD: 10 });
  const replay = { version: 1, seed: 1, options: {}, events: 'L U' };
  await kiosk.tell({ type: 'score', game: '2048', runId: 'unsigned', score: 4 });
  await kiosk.tell({ type: 'save', game: '2048', saved: { runId: 'unsigned', replay } });
  await kiosk.waitUntilStored('L U');
  await kiosk.restart();
  await kiosk.focus('2048');
  await expect(kiosk.page.getByText('Game saved')).toBeVisible();
  await holdForOperator(kiosk);
  await kiosk.pick('Scores');
  await kiosk.pick('2048');
  await kiosk.pick('1. AAA');
  await kiosk.press('a');
  await kiosk.pick('2. BAD');
  await kiosk.pick('Yes, delete');
  await expect.poll(() => storedScores(kiosk, '2048')).toEqual(['AAA 40', 'CCC 20', 'DDD 10', '??? 4']);
  await kiosk.press('b');
  await kiosk.pick('Reset all boards');
  await kiosk.pick('Yes, reset');
  await expect.poll(() => storedScores(kiosk, '2048')).toEqual([]);
  expect(readdirSync(kiosk.dataDir, { recursive: true }).join()).toContain('backup');
  await kiosk.press('b', 'b');
  await kiosk.waitForScreen('menu');
  await expect(kiosk.page.getByText('Game saved')).toBeHidden();
});

test('with the lock on, only the code opens the operator’s menu', async ({ boot }) => {
  const kiosk = await boot();
  const code = ['up', 'up', 'left', 'down'];
  await holdForOperator(kiosk);
  await kiosk.pick('Lock code');
  await kiosk.press(...code, 'a', ...code, 'a');
  // A double press must not turn the lock off again.
  await kiosk.press('a', 'a', 'a', 'b', 'b');
  for (const [tried, screen] of [
    [[...code, 'up'], 'menu'],
    [code, 'operator'],
  ]) {
    await holdForOperator(kiosk);
    expect(await kiosk.screen()).toBe('unlock');
    await kiosk.press(...tried, 'a');
    expect(await kiosk.screen()).toBe(screen);
  }
});

test('the operator’s menu and a held power button shut down, with the game’s score on disk @long', async ({
  boot,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-power-'));
  const socket = join(folder, 'off');
  const powerSwitch = createServer((connection) => connection.end()).listen(socket);
  const env = { TILTBOX_POWER_OFF_SOCKET: socket };

  const kiosk = await boot({ seed: 1, env });
  await kiosk.play('2048');
  await kiosk.press('left', 'up', 'right', 'down', 'left', 'up', 'right', 'down', 'power');
  expect(await kiosk.screen()).toBe('playing');
  await Promise.all([once(powerSwitch, 'connection'), kiosk.hold('power')]);
  expect(await storedScores(kiosk, '2048')).toHaveLength(1);

  const other = await boot({ env });
  await holdForOperator(other);
  await other.pick('Shut down');
  await Promise.all([once(powerSwitch, 'connection'), other.pick('Yes, shut down')]);
  powerSwitch.close();
  rmSync(folder, { recursive: true, force: true });
});
