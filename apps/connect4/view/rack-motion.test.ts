import { expect, test } from 'vitest';
import { connect4 } from '../rules.ts';
import { DISCS, LAST_MOVE, TARGET, xOf, yOf } from './art.ts';
import { rackOf, SETTLED_MS } from './rack-motion.ts';

const after = (moves) => [...moves].reduce(connect4.step, connect4.start(1, { players: '2' }));
const figures = (moves, lastMs, hand) =>
  rackOf(after(moves))(
    [...moves].map((_, at) => (at === moves.length - 1 ? lastMs : Infinity)),
    hand,
  );
const discs = (all) => all.filter(({ drawing }) => drawing === DISCS[1] || drawing === DISCS[2]);

test('a disc falls from over the rack, never past its cell, and is ringed once it lies there', () => {
  const heights = Array.from({ length: 71 }, (_, step) => discs(figures('4', step * 10))[0].y);
  expect(heights[0]).toBeLessThan(yOf(7));
  expect(heights[2]).toBeGreaterThan(heights[0]);
  expect(Math.max(...heights)).toBe(yOf(1));
  expect(figures('4', 100).some(({ drawing }) => drawing === LAST_MOVE)).toBe(false);
  expect(figures('4', SETTLED_MS).at(-1)).toEqual({ drawing: LAST_MOVE, x: xOf(4), y: yOf(1) });
});

test.each(['4', '444444', '1212121'])('nothing of %s moves after the painter has stopped', (moves) => {
  const hand = { aim: 2, fromColumn: 7, aimedMs: SETTLED_MS };
  expect(figures(moves, SETTLED_MS - 1, hand)).toEqual(
    figures(moves, Infinity, { ...hand, aimedMs: Infinity }),
  );
});

test('the hand holds the next disc over its landing place, unless the column is full', () => {
  const aimed = (aim) => figures('444444', SETTLED_MS, { aim, fromColumn: 1, aimedMs: SETTLED_MS });
  expect(discs(aimed(5)).at(-1)).toMatchObject({ drawing: DISCS[1], x: xOf(5) });
  expect(aimed(5)).toContainEqual({ drawing: TARGET, x: xOf(5), y: yOf(1) });
  expect(aimed(4).some(({ drawing }) => drawing === TARGET)).toBe(false);
});

test('after a win only the four stay bright', () => {
  const bright = discs(figures('1212121', SETTLED_MS)).filter(({ opacity }) => opacity === 1);
  expect(bright.map(({ x, y }) => [x, y])).toEqual([1, 2, 3, 4].map((row) => [xOf(1), yOf(row)]));
});
