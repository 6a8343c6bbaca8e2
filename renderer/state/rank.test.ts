import { expect, it } from 'vitest';
import { bestOfDay, rankOf } from './rank.ts';

const entry = (id, score, initials = 'ABC', day = 1) => ({
  id,
  score,
  initials,
  date: new Date(2026, 0, day, 23, 30).toISOString(),
});
const board = [entry('a', 30), entry('b', 20, '???'), entry('c', 20, 'XYZ', 2), entry('d', 5, 'ABC', 2)];

it.each([
  ['new', 31, 1, true],
  ['new', 30, 2, true],
  ['new', 20, 4, false],
  ['new', 0, undefined, false],
  ['b', 20, 2, true],
  ['b', 40, 1, true],
  ['c', 20, 3, false],
])('run %s with %i is in place %s; asks for initials: %s', (runId, score, place, wantsInitials) => {
  expect(rankOf(board, runId, score)).toEqual({ place, wantsInitials });
});

it('finds the best of the local day', () => {
  expect(bestOfDay(board, new Date(2026, 0, 2, 0, 5))?.id).toBe('c');
  expect(bestOfDay(board, new Date(2026, 0, 3))).toBeUndefined();
});
