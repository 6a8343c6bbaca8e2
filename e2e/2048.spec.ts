import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { highestTile } from '../apps/2048/board.ts';
import { casualMove } from '../apps/2048/bot.ts';
import { MOVE_EVENTS, RULES } from '../apps/2048/rules.ts';
import { PALETTE } from '../apps/kit/view/palette.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import {
  after,
  expectBoard,
  expectCorner,
  fromPause,
  grid,
  movesOf,
  opening,
  script,
  SEED,
  wholeGame,
} from './rigs/2048.ts';
import { pictureOf } from './rigs/pixels.ts';
import { expect, test } from './rigs/test.ts';

const { classic, p2048 } = RULES;

test('2048 goes from menu to scoreboard, dropping none of a burst of moves, and the score outlives a restart', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: SEED });
  await kiosk.focus('2048');
  await expect
    .poll(async () => Number(await kiosk.page.locator('.tile-demo .tile-grid').getAttribute('data-moves')))
    .toBeGreaterThan(1);
  await kiosk.play('2048');
  await kiosk.press('a', 'a', 'a', 'b', 'b');
  const game = wholeGame(classic);
  const end = after(classic, game);
  await kiosk.press(...game);
  await expectBoard(kiosk, end);
  await expect(kiosk.page.locator('.result h1')).toHaveText('New High Score!');
  await kiosk.signScore();
  await kiosk.waitUntilStored('AAA');
  await kiosk.restart();
  expect(await kiosk.scores('2048')).toMatchObject([{ initials: 'AAA', score: end.score }]);
});

test('tiles slide, merge and sound, the small display follows, and reset starts afresh', async ({ boot }) => {
  const kiosk = await boot({
    seed: SEED,
    preparePage: (page) =>
      page.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
          window.tones = (window.tones ?? 0) + 1;
          start.call(this, when);
        };
      }),
  });
  await kiosk.play('2048');
  const moves = script(classic, casualMove, ({ score }) => score > 0);
  await kiosk.press(...moves.slice(0, -1));
  const tonesBefore = await kiosk.page.evaluate(() => window.tones ?? 0);
  await kiosk.press(moves.at(-1));
  const { board, score } = after(classic, moves);
  const faces = { 0: '#2b1d58', 2: PALETTE.cream, 4: '#ffe39a' };
  for (const [cell, value] of board.entries()) await expectCorner(kiosk, cell, faces[value]);
  await expect(kiosk.page.locator('[data-figure="score"] .figure')).toHaveText(String(score));
  await expect.poll(() => kiosk.page.evaluate(() => window.tones ?? 0)).toBeGreaterThan(tonesBefore);

  kiosk.send('HELLO 1 test', 'HAS text');
  await expect.poll(() => kiosk.pty.received()).toMatch(new RegExp(`2048.*Score.*${score}`));

  await kiosk.press('reset');
  await expectBoard(kiosk, after(classic, []));
});

test('moves leave no smear: the tiles end up as if drawn afresh', async ({ boot }) => {
  const kiosk = await boot({ seed: SEED });
  const picture = () => pictureOf(grid(kiosk).locator('canvas'));
  const moves = opening(p2048);
  await kiosk.play('p2048');
  const seen = new Set();
  for (const move of moves) {
    await kiosk.press(move);
    for (let look = 0; look < 4; look++) seen.add(await kiosk.page.waitForTimeout(20).then(picture));
  }
  expect(seen.size, 'pictures between the boards').toBeGreaterThan(moves.length + 1);
  await kiosk.page.waitForTimeout(1000);
  const played = await picture();
  await kiosk.press('startstop');
  await kiosk.play('p2048');
  await expectBoard(kiosk, after(p2048, moves));
  await expect.poll(async () => (await picture()) === played).toBe(true);
});

test('a saved game resumes after a power cut, wears its skins, and celebrates 2048', async ({ boot }) => {
  const kiosk = await boot({
    prepareData(dataDir) {
      mkdirSync(join(dataDir, 'skins'));
      const skin = new PNG({ width: 150, height: 150 });
      skin.data.fill('123456ff', 'hex');
      writeFileSync(join(dataDir, 'skins/2048.png'), PNG.sync.write(skin));
      writeFileSync(join(dataDir, 'skins/1024.png'), 'not a picture');
    },
  });
  const played = JSON.parse(
    await kiosk.cli(
      '2048',
      'autoplay',
      '--json',
      '--seed',
      `${SEED}`,
      '--max-moves',
      '1100',
      '--threads',
      '1',
    ),
  );
  const letters = [...played.moves].values();
  const nextMove = () => {
    const letter = letters.next().value;
    return DIRECTIONS.find((direction) => MOVE_EVENTS[direction] === letter);
  };
  const moves = script(classic, nextMove, ({ board }) => highestTile(board) === 2048);
  const events = moves
    .slice(0, -1)
    .map((direction) => MOVE_EVENTS[direction])
    .join(' ');
  await kiosk.tell({
    type: 'save',
    game: '2048',
    saved: { runId: 'late', replay: { version: 1, seed: SEED, options: {}, events } },
  });
  await kiosk.waitUntilStored('"late"');
  await kiosk.restart();

  await kiosk.play('2048');
  await expectCorner(kiosk, after(classic, moves.slice(0, -1)).board.indexOf(1024), '#b8ec5a');
  const celebrated = kiosk.page.waitForSelector('.celebration :text("2048!")', { state: 'attached' });
  await kiosk.press(moves.at(-1));
  await celebrated;
  await expectCorner(kiosk, after(classic, moves).board.indexOf(2048), '#123456');
  const next = nextMove();
  await kiosk.press(next);
  await expectBoard(kiosk, after(classic, [...moves, next]));
});

test('tipping the box slides the tiles once that is switched on, and a swipe does on a turned screen', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: SEED, settings: { quarterTurns: 1 } });
  const lieFlat = Array(40).fill('ACC 0 0 1000');
  const dipRight = Array(40).fill('ACC -600 0 800');
  await kiosk.play('p2048');
  kiosk.send(...lieFlat, ...dipRight, ...lieFlat);
  await kiosk.press('up');
  await expectBoard(kiosk, after(p2048, ['up']));

  await fromPause(kiosk, 'Tip to slide', 'On');
  await expect.poll(() => (kiosk.send(...dipRight), movesOf(kiosk))).toBe(2);
  await expectBoard(kiosk, after(p2048, ['up', 'right']));

  // The stage is turned clockwise, so the screen's left is the game's down.
  await kiosk.page.mouse.move(400, 240);
  await kiosk.page.mouse.down();
  await kiosk.page.mouse.move(200, 250, { steps: 6 });
  await kiosk.page.mouse.up();
  await expectBoard(kiosk, after(p2048, ['up', 'right', 'down']));
});
