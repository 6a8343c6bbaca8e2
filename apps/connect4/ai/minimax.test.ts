import { expect, test } from 'vitest';
import { playMatch, quietPosition } from '../../../e2e/rigs/connect4.ts';
import { createRandom } from '../../kit/random.ts';
import { isWon, openColumns } from '../board.ts';
import { bestColumns, minimaxMove } from './minimax.ts';
import { evaluate, windowsOf } from './windows.ts';

const choices = (position, level) =>
  [
    ...new Set(Array.from({ length: 40 }, (_, seed) => minimaxMove(position, level, createRandom(seed)))),
  ].sort();

test.each([1, 2, 3, 4, 5])('level %i takes the win that is one move away, either way', (level) => {
  expect(choices('7443355', level)).toEqual([2, 6]);
});

test.each([2, 3, 4, 5])('level %i blocks, even when it cannot block everything', (level) => {
  expect(choices('12121', level)).toEqual([1]);
  expect(choices('33445', level)).toEqual([2, 6]);
});

test('level 0 plays any open column', () => {
  expect(choices('444444', 0)).toEqual([1, 2, 3, 5, 6, 7]);
});

test('a gap in mid-air is worth most on the own rows', () => {
  // The second player has three on row 2, and then the first player has.
  expect(evaluate(windowsOf('112273336'))).toBeGreaterThan(-evaluate(windowsOf('7112233376')));
  expect(evaluate(windowsOf(''))).toBe(0);
});

function plainRating(position, plies) {
  if (isWon(position)) return 1e6 - position.length;
  if (position.length === 42) return 0;
  if (plies === 1) return -evaluate(windowsOf(position));
  return -Math.max(...openColumns(position).map((column) => plainRating(position + column, plies - 1)));
}

test('pruning keeps exactly the moves that plain minimax finds best, with wins sooner and losses later', () => {
  const random = createRandom(7);
  for (let round = 0; round < 60; round++) {
    const plies = 1 + (round % 5);
    const position = quietPosition(random, plies < 4 ? random.below(30) : 24 + random.below(6));
    const columns = openColumns(position);
    const ratings = columns.map((column) => plainRating(position + column, plies));
    const best = columns.filter((_, index) => ratings[index] === Math.max(...ratings));
    expect(bestColumns(position, plies).sort(), `${position} to ${plies} plies`).toEqual(best);
  }
});

test.each([1, 2, 3, 4, 5])('level %i beats the one below', (level) => {
  const { won, lost } = playMatch(level, level - 1, 100);
  expect(won).toBeGreaterThan(1.4 * lost);
});
