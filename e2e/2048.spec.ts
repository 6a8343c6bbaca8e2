import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { highestTile, slide } from '../apps/2048/board.ts';
import { casualMove } from '../apps/2048/bot.ts';
import { MOVE_EVENTS, RULES } from '../apps/2048/rules.ts';
import { CANVAS_SIDE, centreOf } from '../apps/2048/view/tile-art.ts';
import { PALETTE } from '../apps/kit/view/palette.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import { colourAt, pictureOf } from './rigs/pixels.ts';
import { expect, test } from './rigs/test.ts';

const SEED = 11;
const { classic, p2048 } = RULES;

const after = (rules, directions) =>
  directions.reduce((state, direction) => rules.step(state, MOVE_EVENTS[direction]), rules.start(SEED, {}));

/** The moves of a game, up to the point where `isDone`. */
function script(rules, choose, isDone = (state) => rules.status(state).over) {
  const directions = [];
  for (let state = rules.start(SEED, {}); !isDone(state);) {
    directions.push(choose(state.board));
    state = rules.step(state, MOVE_EVENTS[directions.at(-1)]);
  }
  return directions;
}
const opening = (rules) => script(rules, casualMove, ({ moves }) => moves === 12);
const wholeGame = (rules) =>
  script(rules, (board) => DIRECTIONS.find((direction) => slide(board, direction).moved));

const grid = (kiosk) => kiosk.page.locator('.game-layer .tile-grid');
const movesOf = async (kiosk) => Number(await grid(kiosk).getAttribute('data-moves'));
const expectBoard = (kiosk, { board }) => expect(grid(kiosk)).toHaveAttribute('data-board', board.join(','));
const expectAiMode = (kiosk, mode) =>
  expect(kiosk.page.locator('.tile-screen')).toHaveAttribute('data-ai', mode);
const scoresOf = async (kiosk, game) => JSON.parse(await kiosk.cli('scores', 'list', '--json'))[game] ?? [];

/** The colour near a tile's top right corner, where a red dot would be. */
const cornerOf = (kiosk, cell) =>
  colourAt(
    grid(kiosk).locator('canvas'),
    (centreOf(cell % 4) + 7.3) / CANVAS_SIDE,
    (centreOf(Math.floor(cell / 4)) - 7.3) / CANVAS_SIDE,
  );
const expectCorner = (kiosk, cell, colour) => expect.poll(() => cornerOf(kiosk, cell)).toBe(colour);

async function fromPause(kiosk, label, value) {
  await kiosk.press('start');
  if (value === undefined) return kiosk.pick(label);
  await kiosk.setRow(label, value);
  await kiosk.press('start');
}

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
  expect(await scoresOf(kiosk, '2048')).toMatchObject([{ initials: 'AAA', score: end.score }]);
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

test('mashed buttons cost nothing, undo asks first, and then the large figure stays at what counts', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: SEED });
  const moves = opening(classic);
  await kiosk.play('2048');
  await kiosk.press(...moves.slice(0, -1), 'a', 'b', moves.at(-1));
  for (let presses = 0; presses < 3; presses++) {
    await kiosk.press('a', 'a');
    await kiosk.page.waitForTimeout(350);
  }
  await kiosk.press('b', 'b', 'b');
  await expect(kiosk.page.locator('.tile-question')).toContainText('Undo stops your score.');
  await expectBoard(kiosk, after(classic, moves));
  await expect(kiosk.page.locator('[data-figure="record"]')).toBeVisible();

  await kiosk.page.waitForTimeout(700);
  await kiosk.press('b');
  await expectBoard(kiosk, after(classic, moves.slice(0, -1)));
  await kiosk.press('a');
  const hinted = await kiosk.page.locator('.hint-arrow').getAttribute('data-direction');
  await expect(kiosk.page.locator('.slide-pad [aria-current="true"]')).toHaveAttribute(
    'data-direction',
    hinted,
  );
  await expect(kiosk.page.locator('.slide-pad [aria-current="true"]')).toHaveText(/^\d+\.\d$/);
  await kiosk.press(hinted);
  await expect(kiosk.page.locator('.hint-arrow')).toHaveCount(0);
  await expectBoard(kiosk, after(classic, [...moves.slice(0, -1), hinted]));

  await kiosk.press(...Array(8).fill(['left', 'down']).flat());
  const figure = (name) => kiosk.page.locator(`[data-figure="${name}"] .figure`);
  await expect(figure('ownScore')).toHaveText(String(after(classic, moves).score));
  await expect(figure('withHelp')).not.toHaveText(String(after(classic, moves).score));
  await kiosk.press('startstop');
  await expect.poll(() => scoresOf(kiosk, '2048')).toMatchObject([{ score: after(classic, moves).score }]);
});

test('autoplay rates each direction, by the AI and at the speed picked, and stops on the spot', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: SEED });
  await kiosk.play('2048');
  await fromPause(kiosk, 'AI', 'Rollouts');
  await kiosk.press('ai');
  await expect(kiosk.page.locator('.slide-pad .caption')).toHaveText('Points ahead');
  await expect(kiosk.page.locator('.slide-pad .rating')).toHaveCount(4);
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(1);

  await fromPause(kiosk, 'AI', 'Best');
  await kiosk.press('a', 'a');
  await expect(kiosk.page.locator('.tile-screen h1')).toHaveText('AI: Flat out');
  await expect(kiosk.page.locator('.slide-pad .caption')).toHaveText('% safe');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(100);
  await kiosk.press('ai');
  await expectAiMode(kiosk, 'off');
  const stoppedAt = await movesOf(kiosk);
  await fromPause(kiosk, 'Undo');
  expect(await movesOf(kiosk)).toBe(stoppedAt - 1);

  await fromPause(kiosk, 'Autoplay');
  await expectAiMode(kiosk, 'autoplay');
  await kiosk.press('reset');
  await expectBoard(kiosk, after(classic, []));
  await expect
    .poll(() => kiosk.page.workers().filter((worker) => worker.url().includes('search')).length)
    .toBe(0);
  await kiosk.press('ai');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(20);
  await kiosk.press('startstop');
  await expect
    .poll(() => kiosk.page.workers().filter((worker) => worker.url().includes('search')).length)
    .toBe(0);
  expect(await scoresOf(kiosk, '2048')).toEqual([]);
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

test('P2048 has its rule in a picture, its red dot, spawn preview, training mode and a scoreboard of its own', async ({
  boot,
}) => {
  const kiosk = await boot();
  const game = wholeGame(p2048);
  const end = after(p2048, game);
  await kiosk.play('p2048');
  const rule = kiosk.page.locator('.rule-picture');
  await expect(rule.locator('text')).toHaveText(['4', '2', '2', '2']);
  await kiosk.press('a');
  await expect(rule).toHaveCount(0);
  await expect(kiosk.page.locator('.spawn-mark')).toHaveCount(0);
  await kiosk.press('start');
  const marked = kiosk.page.locator('.row:has(.row-mark)');
  await expect(marked).toHaveText([/^Hint/, /^Autoplay/]);
  await kiosk.pick('More');
  await expect(marked).toHaveText([/^Training mode/]);
  await kiosk.press('start');
  await fromPause(kiosk, 'Spawn preview', 'On');
  for (const [direction, cell] of Object.entries({ up: 14, down: 2, left: 7, right: 4 })) {
    await expect(kiosk.page.locator(`.spawn-mark[data-direction="${direction}"]`)).toHaveAttribute(
      'data-cell',
      `${cell}`,
    );
  }
  await kiosk.press(game[0]);
  await expectCorner(kiosk, 14, '#f01818');

  await kiosk.press(...game.slice(1));
  await kiosk.waitForGameOver();
  await kiosk.pick('Training mode');
  await kiosk.waitForScreen('playing');
  await expectBoard(kiosk, p2048.step(end, 'T'));
  await fromPause(kiosk, 'Training mode');
  await expectBoard(kiosk, p2048.step(p2048.step(end, 'T'), 'T'));

  // The AI takes over from this wreck of a position.
  await fromPause(kiosk, 'AI speed', 'Flat out');
  await kiosk.press('ai');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(end.moves + 1000);
  await kiosk.press('startstop');
  await expect.poll(() => scoresOf(kiosk, 'p2048')).toMatchObject([{ score: end.score }]);
  expect(await scoresOf(kiosk, '2048')).toEqual([]);
});

test("P2048's keys swipe, steer and click the pointer, run the AI and open the options", async ({ boot }) => {
  const kiosk = await boot();
  const { keyboard } = kiosk.page;
  const pointer = kiosk.page.locator('.key-pointer');
  await kiosk.play('p2048');
  await keyboard.press('ArrowLeft');
  await expectBoard(kiosk, after(p2048, ['left']));

  await keyboard.press('7');
  await expect(pointer).toHaveAttribute('data-visible', 'true');
  // Down and up in one task: no frame comes between, so each tap goes exactly as far as the speed says.
  const tap = (key) =>
    kiosk.page.evaluate((name) => {
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { key: name, code: name }));
    }, key);
  const place = () => pointer.evaluate((element) => element.getBoundingClientRect().toJSON());
  async function stride() {
    const { x } = await place();
    await tap('ArrowRight');
    return (await place()).x - x;
  }
  const usualStride = await stride();
  await keyboard.press('1');
  expect((await stride()) / usualStride).toBeCloseTo(2);

  const target = await kiosk.page.getByRole('button', { name: 'Slide down' }).boundingBox();
  await keyboard.press('1');
  while ((await place()).x < target.x + 10) await tap('ArrowRight');
  while ((await place()).y < target.y + 10) await tap('ArrowDown');
  await keyboard.press('Enter');
  await expectBoard(kiosk, after(p2048, ['left', 'down']));
  await keyboard.press('0');
  await expect(pointer).toHaveAttribute('data-visible', 'false');
  await keyboard.press('7');
  await keyboard.press('ArrowRight');
  await expectBoard(kiosk, after(p2048, ['left', 'down', 'right']));

  await keyboard.press('9');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(3);
  await keyboard.press('9');
  await expectAiMode(kiosk, 'off');
  await keyboard.press('3');
  await kiosk.waitForScreen('paused');
});
