import { expect, it } from 'vitest';
import { entriesOfDay, rankOf, rivalsOn } from './rank.ts';

const entry = (id, score, initials = 'ABC', day = 1) => ({
  id,
  score,
  initials,
  date: new Date(2026, 0, day, 23, 30).toISOString(),
});
const board = [entry('a', 30), entry('b', 20, '???'), entry('c', 20, 'XYZ', 2), entry('d', 5, 'ABC', 2)];

const secondDay = new Date(2026, 0, 2, 0, 5);
const busyDay = board.map((each) => ({ ...each, date: secondDay.toISOString() }));

it.each([
  ['new', 31, 1, true, true],
  ['new', 30, 2, true, true],
  ['new', 20, 4, true, false],
  ['new', 0, undefined, false, false],
  ['b', 20, 2, true, true],
  ['b', 40, 1, true, true],
  ['c', 20, 3, false, false],
])(
  'run %s with %i is in place %s; may sign: %s; is asked to: %s',
  (runId, score, place, maySign, wantsInitials) => {
    expect(rankOf(busyDay, runId, score, secondDay)).toEqual({ place, maySign, wantsInitials });
  },
);

it('asks one of today’s best three for initials, however low it stands in all time', () => {
  expect(rankOf(board, 'new', 1, secondDay)).toEqual({ place: 5, maySign: true, wantsInitials: true });
});

it('finds the entries of the local day', () => {
  expect(entriesOfDay(board, secondDay).map(({ id }) => id)).toEqual(['c', 'd']);
  expect(entriesOfDay(board, new Date(2026, 0, 3))).toEqual([]);
});

it('names the top three as rivals, and today’s best only if that is someone else', () => {
  const places = (entries) => rivalsOn(entries, secondDay).map(({ place, score }) => `${place} ${score}`);
  expect(places(board)).toEqual(['1 30', '2 20', '3 20']);
  expect(places([entry('z', 99), ...board])).toEqual(['1 99', '2 30', '3 20', 'today 20']);
  expect(places([])).toEqual([]);
});
