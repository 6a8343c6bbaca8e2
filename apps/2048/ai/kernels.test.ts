import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aiFilePath } from '../../../electron/system/paths.ts';
import { DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { createRandom } from '../../kit/random.ts';
import { playBack } from '../../kit/replay.ts';
import { canMove, slide, withTile } from '../board.ts';
import { MOVE_EVENTS, RULES } from '../rules.ts';
import { fixedSpawn, randomSpawn } from '../spawn.ts';
import { loadKernel } from './kernels.ts';
import { playAlone } from './self-play.ts';

const load = (method, isStopped = () => false) =>
  loadKernel(method, (name) => readFile(aiFilePath(name)), isStopped);
const ask = (kernel, board, variant = 'classic') =>
  kernel.search({ variant, board, moveNumber: 1 }, DIRECTIONS);
const legalMoves = (board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);
const sum = (values) => values.reduce((total, value) => total + value, 0);

const CROWDED = [2, 4, 8, 0, 16, 8, 32, 2, 64, 128, 16, 4, 512, 256, 32, 32];
const TWO_EQUAL_MOVES = [4096, 2048, 512, 0, 2048, 1024, 4, 0, 512, 4, 2, 0, 0, 0, 0, 0];
const PAST_32768 = [131072, 32768, 32768, 2048, 4, 16, 64, 256, 2, 8, 0, 0, 2, 0, 0, 0];
const LAST_ENDING = [0, 0, 2, 4, 32, 16, 8, 4, 128, 256, 512, 1024, 16384, 8192, 4096, 2048];
const boards = fc.array(fc.constantFrom(0, 2, 4, 8, 16, 32, 64, 512, 16384, 32768, 65536), {
  minLength: 16,
  maxLength: 16,
});

test.each([
  ['expectimax', 'classic'],
  ['rollouts', 'classic'],
  ['rollouts', 'p2048'],
  ['beam', 'p2048'],
])('%s for %s rates just the moves that the rules allow', async (method, variant) => {
  const kernel = await load(method);
  fc.assert(
    fc.property(boards, (board) => {
      expect(Object.keys(ask(kernel, board, variant)[0]?.ratings ?? {})).toEqual(legalMoves(board));
    }),
    {
      seed: 6,
      numRuns: method === 'beam' ? 15 : 100,
      examples: [[[2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4, 4, 2, 4, 2]]],
    },
  );
});

test.each([
  ['expectimax', 'classic', TWO_EQUAL_MOVES],
  ['expectimax', 'classic', LAST_ENDING],
  ['rollouts', 'classic', CROWDED],
  ['rollouts', 'p2048', CROWDED],
  ['beam', 'p2048', PAST_32768],
])('%s for %s gives up when stopped, and is none the worse for it', async (method, variant, board) => {
  let checksLeft = 1;
  const [kernel, undisturbed] = [await load(method, () => checksLeft-- <= 0), await load(method)];
  const wanted = ask(undisturbed, board, variant);
  ask(kernel, board, variant);
  expect(kernel.nodes()).toBeLessThan(undisturbed.nodes() / 2);
  checksLeft = Infinity;
  expect(ask(kernel, board, variant)).toEqual(wanted);
});

describe('rollouts', () => {
  function plainRollout(variant, start, first, random) {
    let points = 0;
    for (let board = start, direction = first; direction;) {
      const slid = slide(board, direction);
      const { cell, value } =
        variant === 'p2048' ? fixedSpawn(slid.board, direction) : randomSpawn(slid.board, random);
      points += slid.gained;
      board = withTile(slid.board, cell, value);
      direction = canMove(board) && random.pick(legalMoves(board));
    }
    return points;
  }

  test.each([
    ['classic', CROWDED],
    ['classic', PAST_32768],
    ['p2048', CROWDED],
    ['p2048', PAST_32768],
  ])('score what random play by the %s rules scores, from %j', async (variant, board) => {
    const [{ ratings }] = ask(await load('rollouts'), board, variant);
    const random = createRandom(8);
    for (const direction of legalMoves(board)) {
      const points = Array.from({ length: 500 }, () => plainRollout(variant, board, direction, random));
      const mean = sum(points) / points.length;
      const standardError = Math.sqrt(sum(points.map((value) => (value - mean) ** 2))) / points.length;
      expect(Math.abs(ratings[direction] - mean)).toBeLessThanOrEqual(4 * standardError);
    }
  });

  test('count exactly where chance has no say', async () => {
    const board = [65536, 65536, 8, 16, 32, 64, 128, 256, 8, 16, 32, 64, 32, 64, 128, 256];
    const [{ ratings }] = ask(await load('rollouts'), board);
    expect(ratings).toEqual({ left: 131072, right: 131072 });
  });
});

describe('expectimax', () => {
  test("sees the rules' own odds of dying", async () => {
    // Left frees one cell, where only a 2 has a partner. Right dies whatever comes.
    const [{ direction, ratings }] = ask(
      await load('expectimax'),
      [8, 8, 64, 2, 32, 128, 16, 8, 2, 4096, 512, 256, 1024, 2048, 8192, 128],
    );
    expect(direction).toBe('left');
    expect(ratings.right).toBe(0);
    expect(ratings.left).toBeGreaterThan(0);
    expect(ratings.left).toBeLessThanOrEqual(0.9);
  });

  test('spends its time on close choices', async () => {
    const [plain, close] = [await load('expectimax'), await load('expectimax')];
    ask(plain, CROWDED);
    ask(close, TWO_EQUAL_MOVES);
    expect(plain.nodes() * 100).toBeLessThan(close.nodes());
  });

  test('rates a mirrored board the same', async () => {
    const kernel = await load('expectimax');
    const [{ ratings }] = ask(kernel, CROWDED);
    const [{ ratings: mirrored }] = ask(
      kernel,
      CROWDED.map((_, cell) => CROWDED[cell ^ 3]),
    );
    expect(mirrored.left).toBeCloseTo(ratings.right, 5);
    expect(mirrored.up).toBeCloseTo(ratings.up, 5);
  });

  test('plays on past 32768, and merges its way to 131072', async () => {
    const kernel = await load('expectimax');
    let state = {
      ...RULES.classic.start(1, {}),
      board: [65536, 32768, 16384, 16384, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0],
    };
    while (state.moves < 1500)
      state = RULES.classic.step(state, MOVE_EVENTS[ask(kernel, state.board)[0].direction]);
    expect(state.board).toContain(131072);
    expect(state.board).toContain(2048);
  });

  /** Plays until the merge that makes 32768, or the end of the game. */
  function playEnding(kernel, board, seed) {
    let state = { ...RULES.classic.start(seed, {}), board };
    const nodes = [];
    while (canMove(state.board) && !state.board.includes(32768)) {
      const before = kernel.nodes();
      state = RULES.classic.step(state, MOVE_EVENTS[ask(kernel, state.board)[0].direction]);
      nodes.push(kernel.nodes() - before);
    }
    return { board: state.board, nodes };
  }

  test('works an ending out once, and plays it the same whatever it played before', async () => {
    const [fresh, used] = [await load('expectimax'), await load('expectimax')];
    const played = playEnding(fresh, LAST_ENDING, 1);
    expect(played.board).toContain(32768);
    const [first, ...later] = played.nodes;
    expect(sum(later.slice(0, 20))).toBeLessThan(first / 2);
    playEnding(used, LAST_ENDING, 2);
    expect(playEnding(used, LAST_ENDING, 1)).toEqual(played);
  });

  test("sees the rules' own odds in an ending", async () => {
    // Only the two 8s can merge. A new 2 then has a partner, and a new 4 has none.
    const board = [4, 2, 8, 2, 2, 4, 8, 32, 64, 128, 256, 512, 16384, 8192, 4096, 2048];
    const [{ direction, ratings }] = ask(await load('expectimax'), board);
    expect(direction).toBe('down');
    expect(ratings.down).toBeLessThanOrEqual(0.9);
    expect(ratings.down).toBeGreaterThan(0.75);
  });

  test('keeps within 32 MB of data', () => {
    expect(readFileSync(aiFilePath('network.bin')).length).toBeLessThan(32e6);
  });
});

test('the beam fills the P2048 board, in a game that fits a replay', async () => {
  const kernel = await load('beam');
  const { state, moves } = await playAlone({ variant: 'p2048', ai: 'best', seed: 0 }, ({ board }) =>
    ask(kernel, board, 'p2048'),
  );
  expect([...state.board].sort((a, b) => a - b)).toEqual(
    Array.from({ length: 16 }, (_, power) => 4 << power),
  );
  expect(state.moves).toBe(moves.length);
  expect(kernel.nodes()).toBeLessThan(500e6);
  expect(playBack(RULES.p2048, { version: 1, seed: 0, options: {}, events: [...moves].join(' ') })).toEqual(
    state,
  );
});
