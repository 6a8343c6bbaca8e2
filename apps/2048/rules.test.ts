import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../firmware-protocol/action.ts';
import { playBack } from '../kit/replay.ts';
import { resumeRun, startRun } from '../kit/run.ts';
import { canMove, slide } from './board.ts';
import { casualMove } from './bot.ts';
import { MOVE_EVENTS, RULES, UNDO_LIMIT, VARIANTS } from './rules.ts';

const { classic, p2048 } = RULES;
const seeded = { seed: 2048, numRuns: 200 };
const sum = (values) => values.reduce((total, value) => total + value, 0);
const padded = (...values) => [...values, ...Array(16 - values.length).fill(0)];
const from = (board) => ({ ...classic.start(1, {}), board });
const after = (rules, events, state = rules.start(1, {})) => [...events].reduce(rules.step, state);

const boards = fc.array(fc.constantFrom(0, 0, 0, 2, 2, 4, 8, 32768, 65536), { minLength: 16, maxLength: 16 });
const direction = fc.constantFrom(...DIRECTIONS);
const moves = fc.array(fc.constantFrom('U', 'D', 'L', 'R'), { maxLength: 200, size: 'max' });

describe('sliding', () => {
  test.each([
    [[2, 2, 4, 0], [0, 0, 4, 4], 4],
    [[0, 4, 4, 4], [0, 0, 4, 8], 8],
    [[2, 2, 2, 2], [0, 0, 4, 4], 8],
    [[65536, 0, 65536, 0], [0, 0, 0, 131072], 131072],
  ])('%j goes right to %j', (row, wanted, gained) => {
    expect(slide(padded(...row), 'right')).toMatchObject({ board: padded(...wanted), moved: true, gained });
  });

  test.each(VARIANTS)('a blocked move spawns nothing in %s', (variant) => {
    const state = from(padded(0, 0, 2, 4));
    expect(RULES[variant].step(state, 'R')).toBe(state);
  });

  test('every direction is "close up, then pair off from the wall"', () => {
    const closeUp = ([first, second, ...rest]) => {
      if (first === undefined) return [];
      return first === second ? [2 * first, ...closeUp(rest)] : [first, ...closeUp([second, ...rest])];
    };
    const cellOf = (way, line, place) =>
      ({
        left: line * 4 + place,
        right: line * 4 + 3 - place,
        up: place * 4 + line,
        down: 12 - place * 4 + line,
      })[way];
    fc.assert(
      fc.property(boards, direction, (board, way) => {
        const slid = slide(board, way);
        for (const line of [0, 1, 2, 3]) {
          const tiles = (values) => [0, 1, 2, 3].map((place) => values[cellOf(way, line, place)]);
          expect(tiles(slid.board)).toEqual(
            [...closeUp(tiles(board).filter(Boolean)), 0, 0, 0, 0].slice(0, 4),
          );
        }
        expect(slid.moved).toBe(slid.board.join() !== board.join());
      }),
      seeded,
    );
  });

  test('the slides account for every tile and every point', () => {
    fc.assert(
      fc.property(boards, direction, (board, way) => {
        const slid = slide(board, way);
        const arrivals = board.map((_, cell) =>
          slid.slides.filter(({ to }) => to === cell).map(({ from }) => board[from]),
        );
        expect(arrivals.map(sum)).toEqual(slid.board);
        expect(sum(arrivals.filter((tiles) => tiles.length === 2).flat())).toBe(slid.gained);
      }),
      seeded,
    );
  });
});

describe('2048', () => {
  test('starts with two tiles, anywhere, and one in ten is a 4', () => {
    const starts = Array.from({ length: 2000 }, (_, seed) => classic.start(seed, {}).board);
    expect(starts.every((board) => board.filter(Boolean).length === 2)).toBe(true);
    expect(new Set(starts.flat())).toEqual(new Set([0, 2, 4]));
    expect(starts.flat().filter((value) => value === 4).length / 4000).toBeCloseTo(0.1, 1);
    for (let cell = 0; cell < 16; cell++)
      expect(starts.filter((board) => board[cell]).length).toBeGreaterThan(190);
  });

  test('goes on past 2048, and ends only when nothing can move', () => {
    expect(classic.status(after(classic, 'L', from(padded(1024, 1024))))).toEqual({
      over: false,
      started: true,
      score: 2048,
      ranked: 2048,
      helped: false,
    });
    const stuck = [2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4, 4, 2, 4, 2];
    expect(classic.status(from(stuck)).over).toBe(true);
    expect(classic.status(from([...stuck.slice(0, 15), 4])).over).toBe(false);
  });

  test('has no training mode', () => {
    expect([classic.isEvent('T'), p2048.isEvent('T'), classic.isEvent('up')]).toEqual([false, true, false]);
  });
});

describe('P2048', () => {
  test('starts with 2s on the diagonal, whatever the seed', () => {
    expect(p2048.start(77, {}).board).toEqual(padded(0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2));
  });

  test.each([
    ['R', [4, 8, 0, 12], 2],
    ['L', [7, 11, 3, 15], 2],
    ['U', [14, 13, 15, 12], 4],
    ['D', [2, 1, 3, 0], 2],
  ])('%s spawns in the first free of cells %j', (event, cells, value) => {
    const full = Array.from({ length: 16 }, (_, cell) => 4 << cell);
    const inwards = { R: 1, L: -1, U: -4, D: 4 }[event];
    cells.forEach((cell, tried) => {
      const gaps = cells.slice(tried).map((free) => free + inwards);
      const state = p2048.step(from(full.map((tile, at) => (gaps.includes(at) ? 0 : tile))), event);
      expect([state.spawned, state.board[cell]]).toEqual([cell, value]);
    });
  });

  test('training clears the first of the highest tiles, but never the last tile', () => {
    const trained = p2048.step({ ...from(padded(2, 64, 64)), score: 500 }, 'T');
    expect(trained.board).toEqual(padded(2, 0, 64));
    expect(trained.helpedAt).toBe(500);
    expect(after(p2048, 'TTT', trained).board).toEqual(padded(2));
  });
});

describe.each(VARIANTS)('any game of %s', (variant) => {
  const rules = RULES[variant];

  test('adds one 2 or 4 on a free cell with each move, and replays exactly', () => {
    fc.assert(
      fc.property(fc.nat(), moves, (seed, events) => {
        const run = startRun(rules, seed, {});
        for (const event of events) {
          if (!run.send(event)) continue;
          const way = DIRECTIONS.find((name) => MOVE_EVENTS[name] === event);
          const slid = slide(run.previous().board, way);
          const { board, spawned, score } = run.state();
          expect([slid.board[spawned], score]).toEqual([0, run.previous().score + slid.gained]);
          expect([2, 4]).toContain(board[spawned]);
          expect(sum(board)).toBe(sum(slid.board) + board[spawned]);
        }
        expect(playBack(rules, run.replay())).toEqual(JSON.parse(JSON.stringify(run.state())));
      }),
      { ...seeded, numRuns: 30 },
    );
  });

  test('help freezes the ranked score for good', () => {
    const helps = fc.constantFrom('H', 'Z', ...(variant === 'p2048' ? ['T'] : []));
    fc.assert(
      fc.property(moves, helps, moves, (before, help, later) => {
        const unaided = after(rules, ['L', 'R', ...before]);
        const aided = after(rules, [help, ...later, 'H', 'Z'], unaided);
        expect(rules.status(aided)).toMatchObject({ ranked: unaided.score, helped: true });
      }),
      { ...seeded, numRuns: 50 },
    );
  });

  test('undo goes back move by move, and the same move brings the same tile', () => {
    const states = [rules.start(5, {})];
    while (states.length < 40)
      states.push(rules.step(states.at(-1), MOVE_EVENTS[casualMove(states.at(-1).board)]));
    const oldest = states.at(-1 - UNDO_LIMIT);
    const undone = after(rules, 'Z'.repeat(UNDO_LIMIT), states.at(-1));
    expect([undone.board, undone.score]).toEqual([oldest.board, oldest.score]);
    expect(rules.step(undone, 'Z')).toBe(undone);
    expect(rules.step(undone, MOVE_EVENTS[casualMove(undone.board)]).board).toEqual(
      states.at(-UNDO_LIMIT).board,
    );
  });

  test("the menu's bot always finds a move, and gets somewhere", () => {
    let state = rules.start(3, {});
    while (canMove(state.board)) {
      const next = rules.step(state, MOVE_EVENTS[casualMove(state.board)]);
      expect(next).not.toBe(state);
      state = next;
    }
    expect(Math.max(...state.board)).toBeGreaterThanOrEqual(256);
  });
});

test.each([
  ['', false],
  ['H', false],
  ['T', false],
  ['H L', true],
  ['L Z', true],
])('after "%s", the game has started and may replace a saved one: %s', (events, started) => {
  const run = resumeRun(RULES.p2048, { version: 1, seed: 0, options: {}, events });
  expect(run.status().started).toBe(started);
});
