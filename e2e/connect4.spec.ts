import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeBook } from '../apps/connect4/ai/book.ts';
import { createPerfectPlayer } from '../apps/connect4/ai/perfect.ts';
import { isFinished, winScore } from '../apps/connect4/board.ts';
import { xOf, yOf } from '../apps/connect4/view/art.ts';
import { PALETTE } from '../apps/kit/view/palette.ts';
import { loadBook, loadSolver } from './rigs/connect4.ts';
import { colourAt } from './rigs/pixels.ts';
import { plugIn } from './rigs/pty.ts';
import { expect, test } from './rigs/test.ts';

const board = (kiosk) => kiosk.page.locator('.game-layer .c4-board');
const positionOf = (kiosk) => board(kiosk).getAttribute('data-position');
const expectPosition = (kiosk, position) => expect(board(kiosk)).toHaveAttribute('data-position', position);
const dropDiscs = (kiosk, moves) => kiosk.send(...[...moves].map((column) => `COL ${column}`));
const scoresOf = async (kiosk) => JSON.parse(await kiosk.cli('scores', 'list', '--json')).connect4 ?? [];
/** Beside the disc's mark. The canvas spans 740 by 780 of the art's units. */
const discColour = (kiosk, column, row) =>
  colourAt(board(kiosk).locator('canvas'), (xOf(column) + 50) / 740, (yOf(row) + 154) / 780);

async function begin(kiosk, choices) {
  await kiosk.focus('connect4');
  await kiosk.press('a');
  for (const [label, value] of Object.entries(choices)) await kiosk.setRow(label, value);
  await kiosk.pick('Play');
  await kiosk.waitForScreen('playing');
}

/** Continues a game that a power cut interrupted after these moves. */
async function resumeAt(kiosk, moves, options) {
  const replay = { version: 1, seed: 1, options, events: [...moves].join(' ') };
  await kiosk.tell({ type: 'save', game: 'connect4', saved: { runId: 'interrupted', replay } });
  await kiosk.waitUntilStored('interrupted');
  await kiosk.page.reload();
  await kiosk.waitForScreen('menu');
  await kiosk.play('connect4');
  await expectPosition(kiosk, new RegExp(`^${moves}`));
}

test('a win by joystick goes from the menu to the scoreboard, and is there after a restart', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 3 });
  const player = createPerfectPlayer(loadSolver(), loadBook());
  await begin(kiosk, { Level: '1' });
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
  expect(await scoresOf(kiosk)).toMatchObject([{ initials: 'AAA', score: 1000 + winScore(position.length) }]);
});

test('two people play by joystick, COL, mouse and keys, through a power cut', async ({ boot }) => {
  const kiosk = await boot();
  await begin(kiosk, { Players: '2', 'First move': 'Red' });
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
  expect(await scoresOf(kiosk)).toEqual([]);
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
  await begin(kiosk, { Players: '2' });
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

test('undo asks first, a hint finds the win, and that win does not score', async ({ boot }) => {
  const kiosk = await boot();
  const note = kiosk.page.locator('.c4-note');
  await resumeAt(kiosk, '334477', { level: '5' });
  await kiosk.press('ai', 'up', 'up');
  await expect(note).toHaveText('Press again for a hint. A win will not score.');
  await kiosk.press('b', 'left', 'b');
  await expect(note).toHaveText('Press again to undo. A win will not score.');
  await expectPosition(kiosk, '334477');
  await kiosk.page.waitForTimeout(700);
  await kiosk.press('b');
  await expectPosition(kiosk, '3344');
  await expect(note).toHaveText('Practice: no score');

  dropDiscs(kiosk, '5');
  await expectPosition(kiosk, /^33445[26]$/);
  const winningColumn = (await positionOf(kiosk)).endsWith('2') ? '6' : '2';
  await kiosk.press('start');
  await kiosk.pick('Hint');
  await expect(note).toHaveText(`Try column ${winningColumn}`);
  dropDiscs(kiosk, winningColumn);
  await kiosk.waitForGameOver();
  await expect(kiosk.page.locator('.result')).toContainText('Game OverYou win!');
  await kiosk.pick('What lost it?');
  await expect(kiosk.page.locator('.c4-review')).toHaveText(
    /^The computer's second move lost it\.\sColumn \d was a draw\.$/,
  );
  expect(await scoresOf(kiosk)).toEqual([]);
});

test('the coach rates each column and names the move that lost, which can be taken back', async ({
  boot,
}) => {
  const kiosk = await boot({ size: { width: 320, height: 240 } });
  await begin(kiosk, { Players: '2', Coach: 'On' });
  const tags = kiosk.page.locator('.c4-tag');
  await expect(tags).toHaveText(['loss', 'loss', 'draw', 'win', 'draw', 'loss', 'loss']);
  dropDiscs(kiosk, '4');
  await expect(tags).toHaveText(Array(7).fill('loss'));
  await kiosk.press('reset');
  await expectPosition(kiosk, '');
  dropDiscs(kiosk, '12121232');
  await expect(kiosk.page.locator('.c4-review')).toHaveText(
    "Yellow's fourth move lost it. Column 1 was a win.",
  );
  await kiosk.waitForGameOver();
  // Even on the smallest screen, the review ends up beside the result, and as large as any other text.
  const review = kiosk.page.locator('.c4-review');
  const rightOf = ({ x, width }) => x + width;
  const result = await kiosk.page.locator('.result .rows').boundingBox();
  await expect.poll(async () => rightOf(await review.boundingBox())).toBeLessThanOrEqual(result.x);
  const shownPixels = await review.evaluate(
    (element) =>
      (parseFloat(getComputedStyle(element).fontSize) * element.getBoundingClientRect().width) /
      element.offsetWidth,
  );
  expect(shownPixels).toBeGreaterThanOrEqual(10);
  await kiosk.pick('Undo');
  await kiosk.waitForScreen('playing');
  await expectPosition(kiosk, '1212123');
});

test('a long search holds up nothing, and ends as soon as it is not wanted', async ({ boot }) => {
  // With an empty book, the opening takes tens of millions of nodes.
  let booksServed = 0;
  async function preparePage(page) {
    await page.route('**/connect4-book.bin', async (route) => {
      await route.fulfill({ body: Buffer.from(encodeBook(new Map())) });
      booksServed++;
    });
    await page.addInitScript(() => {
      window.results = [];
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener(
            'message',
            ({ data }) => data.result && window.results.push(data.result.kind),
          );
        }
      };
    });
  }
  const kiosk = await boot({ preparePage });
  await begin(kiosk, { Level: 'Perfect' });
  await kiosk.press('left', 'left', 'left', 'a');
  await expect.poll(() => booksServed).toBe(1);
  await expect(kiosk.page.locator('.c4-turn')).toHaveText('Thinking...');

  // The same worker answers at level 0, and a search that ran on would have answered first.
  await kiosk.press('difficulty');
  await expectPosition(kiosk, /^1.$/);
  expect(await kiosk.page.evaluate(() => window.results)).toEqual(['move']);

  await kiosk.press('start');
  await kiosk.setRow('Coach', 'On');
  await kiosk.press('start');
  await expect(kiosk.page.locator('.c4-tag[data-verdict="?"]').first()).toBeVisible();
  await kiosk.press('a');
  await expectPosition(kiosk, /^1.1.$/);

  await kiosk.press(...Array(6).fill('difficulty'), 'a', 'startstop');
  expect(await kiosk.screen()).toBe('menu');
  await expect
    .poll(() => kiosk.page.workers().filter((worker) => worker.url().includes('search')).length)
    .toBe(0);
});

test('a physical board is told the level, the turn, the discs and where to drop', async ({ boot }) => {
  const kiosk = await boot();
  const heard = [];
  let read = 0;
  kiosk.pty.onData(() => {
    for (const [, body, checksum] of [...kiosk.pty.received().matchAll(/(.*)\*(..)\n/g)].slice(read)) {
      read++;
      heard.push(body);
      kiosk.send(`OK ${checksum}`);
      if (body.startsWith('DROP')) kiosk.send(`DONE ${body.split(' ')[1]} 1`);
    }
  });
  kiosk.send('HELLO 1 board', 'HAS TEXT BOARD DROP');
  await begin(kiosk, { Level: 'Perfect', 'First move': 'Computer' });
  const firstDisc = `BOARD ${'0'.repeat(35)}0002000`;
  await expect
    .poll(() => heard)
    .toEqual(expect.arrayContaining(['DROP 4 1', firstDisc, 'TEXT Perfect|Your turn']));

  // The second disc falls while the computer thinks, and is played after its move.
  dropDiscs(kiosk, '17');
  await expectPosition(kiosk, /^41.7.$/);
  for (const column of '1717') {
    const { length } = await positionOf(kiosk);
    if (isFinished(await positionOf(kiosk))) break;
    dropDiscs(kiosk, column);
    await expectPosition(kiosk, new RegExp(`^.{${length + 2}}$`));
  }
  await expect.poll(() => heard).toContain('TEXT Perfect|Computer wins');
  await expect.poll(() => heard.findLast((line) => line.startsWith('BOARD'))).toMatch(/(4.*){4}/);
  const computersMoves = [...(await positionOf(kiosk))].filter((_, index) => index % 2 === 0);
  const drops = () => [...new Set(heard)].filter((line) => line.startsWith('DROP'));
  await expect.poll(drops).toEqual(computersMoves.map((column, index) => `DROP ${column} ${index + 1}`));
  await kiosk.waitForGameOver();
  await kiosk.pick('Menu');
  await expect.poll(() => heard.findLast((line) => line.startsWith('BOARD'))).toBe(`BOARD ${'0'.repeat(42)}`);
});

test('real discs wait their turn, even in a pause, and a reset keeps the level picked in play', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 3 });
  await begin(kiosk, { Level: '0' });
  await kiosk.press('difficulty', 'start');
  dropDiscs(kiosk, '147');
  await expectPosition(kiosk, /^1.4.7/);
  await kiosk.press('reset');
  await expectPosition(kiosk, '');
  await expect(kiosk.page.locator('.game-layer')).toContainText('Level 1');
});
