import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPerfectPlayer } from '../apps/connect4/ai/perfect.ts';
import { isFinished, winScore } from '../apps/connect4/board.ts';
import { xOf, yOf } from '../apps/connect4/view/art.ts';
import { PALETTE } from '../apps/kit/view/palette.ts';
import { board, dropDiscs, expectPosition, positionOf, resumeAt } from './rigs/connect4-screen.ts';
import { loadBook, loadSolver } from './rigs/connect4.ts';
import { colourAt } from './rigs/pixels.ts';
import { plugIn } from './rigs/pty.ts';
import { expect, test } from './rigs/test.ts';

/** Beside the disc's mark. The canvas spans 740 by 780 of the art's units. */
const discColour = (kiosk, column, row) =>
  colourAt(board(kiosk).locator('canvas'), (xOf(column) + 50) / 740, (yOf(row) + 154) / 780);

test('a win by joystick goes from the menu to the scoreboard, and is there after a restart', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 3 });
  const player = createPerfectPlayer(loadSolver(), loadBook());
  await kiosk.play('connect4', { Level: '1' });
  let [position, aim] = ['', 4];
  while (!isFinished(position)) {
    const column = player.move(position);
    await kiosk.press(...Array(Math.abs(column - aim)).fill(column < aim ? 'left' : 'right'), 'a');
    aim = column;
    position += column;
    await expectPosition(kiosk, new RegExp(`^${position}${isFinished(position) ? '' : '.'}$`));
    position = await positionOf(kiosk);
  }
  await expect(kiosk.page.locator('.result')).toContainText('New High Score!You win!');
  await expect(kiosk.page.locator('.c4-line').first()).toBeAttached();
  await kiosk.signScore();
  await kiosk.waitUntilStored('AAA');
  await kiosk.restart();
  expect(await kiosk.scores('connect4')).toMatchObject([
    { initials: 'AAA', score: 1000 + winScore(position.length) },
  ]);
});

test('two people play by joystick, COL, mouse and keys, through a power cut', async ({ boot }) => {
  const kiosk = await boot();
  await kiosk.play('connect4', { Players: '2', 'First move': 'Red' });
  await expect(kiosk.page.getByRole('status').filter({ hasText: "Red's turn" })).toBeVisible();
  await kiosk.press('right', 'right', 'right', 'right', 'a');
  dropDiscs(kiosk, '2');
  await expectPosition(kiosk, '12');
  await kiosk.page.getByRole('button', { name: 'Column 1' }).click();
  await kiosk.page.keyboard.press('2');
  await expectPosition(kiosk, '1212');
  await kiosk.waitUntilSaved('connect4', '1 2 1 2');

  await kiosk.restart();
  await kiosk.play('connect4');
  await expectPosition(kiosk, '1212');
  await expect.poll(() => discColour(kiosk, 2, 1)).toBe(PALETTE.sun);
  // Once red has used its own controls, each side's work on its own turn only.
  kiosk.send('BTN a 1 2', 'BTN a 0 2', 'BTN left 1 2', 'BTN left 0 2');
  await kiosk.press('a', 'left', 'a');
  await expectPosition(kiosk, '121244');
  // The sensor misses red's disc in column 1, so yellow's in column 2 turns red until the players fix it.
  dropDiscs(kiosk, '2');
  await expectPosition(kiosk, '1212442');
  await kiosk.press('difficulty');
  await expect(kiosk.page.locator('.c4-prompt')).toContainText('Which disc was missed?');
  dropDiscs(kiosk, '1');
  await expectPosition(kiosk, '12124412');
  dropDiscs(kiosk, '1');
  await expect(kiosk.page.locator('.result')).toContainText('Red wins!');
  // Yellow's three fade, and red's four stay bright.
  await expect.poll(() => discColour(kiosk, 2, 1)).not.toBe(PALETTE.sun);
  for (const row of [1, 2, 3, 4]) await expect.poll(() => discColour(kiosk, 1, row)).toBe('#f0434f');
  expect(await kiosk.scores('connect4')).toEqual([]);
});

test('on two sticks each undoes only its own move, a new game keeps the seats, and an unplugged seat is free', async ({
  boot,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-red-'));
  const redStick = await plugIn(join(folder, 'tty'));
  const kiosk = await boot({ serialPorts: [redStick.path] });
  async function redPresses(control) {
    const heard = () => kiosk.page.evaluate(() => window.tap.buttons);
    const wanted = (await heard()) + 2;
    redStick.write(`BTN ${control} 1 2\nBTN ${control} 0 2\n`);
    await expect.poll(heard).toBe(wanted);
  }
  await kiosk.play('connect4', { Players: '2' });
  await kiosk.press('a');
  await redPresses('a');
  await kiosk.press('b');
  await expect(kiosk.page.locator('.c4-note')).toHaveText('You can only undo your own move.');
  await expectPosition(kiosk, '44');
  await redPresses('b');
  await expectPosition(kiosk, '4');

  dropDiscs(kiosk, '141414');
  await kiosk.waitForGameOver();
  await kiosk.pick('Play again');
  await expectPosition(kiosk, '');
  await kiosk.press('a', 'a');
  await expectPosition(kiosk, '4');

  await redStick.unplug();
  await expect.poll(() => kiosk.press('left', 'right', 'a').then(() => positionOf(kiosk))).toBe('44');
  rmSync(folder, { recursive: true });
});

test('a saved game outlives a new one that is left before its first move', async ({ boot }) => {
  const kiosk = await boot();
  await resumeAt(kiosk, '4433', { first: 'yellow', level: '0' });
  await kiosk.press('reset', 'difficulty', 'start');
  await kiosk.pick('Hint');
  await expect(kiosk.page.locator('.c4-note')).toHaveText('Try column 4');
  await kiosk.press('startstop');
  await kiosk.play('connect4');
  await expectPosition(kiosk, '4433');
});
