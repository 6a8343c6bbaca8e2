import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRuns, KEPT_PER_GAME, rankOn, trimBoard } from './boards.ts';

const noon = (day) => new Date(2026, 11, day, 12);
const run = (id, score, now = noon(25), initials = undefined) => ({
  game: 'flappy',
  id,
  score,
  initials,
  date: now.toISOString(),
});
const boardAfter = (...runs) => addRuns({}, runs).flappy;
const ids = (board) => board.map(({ id }) => id);

test('one run is one entry: its score only rises, and its initials stay', () => {
  expect(boardAfter(run('run', 5))[0].initials).toBe('???');
  expect(
    boardAfter(
      run('run', 5, noon(1)),
      run('run', 5, noon(2), 'ZOE'),
      run('run', 9, noon(3)),
      run('run', 7, noon(4)),
    ),
  ).toEqual([{ id: 'run', initials: 'ZOE', score: 9, date: noon(3).toISOString() }]);
});

test('the first to reach a score stays ahead, even when the clock runs backwards', () => {
  const board = boardAfter(
    run('slow', 1),
    run('first', 5),
    run('second', 5, new Date(0)),
    run('slow', 5),
    run('first', 5, noon(26), 'ABC'),
  );
  expect(ids(board)).toEqual(['first', 'second', 'slow']);
});

test('a journal read at once gives the board that its runs gave one by one, and reading it again keeps the order', () => {
  const anyRun = fc.tuple(
    fc.constantFrom('a', 'b', 'c', 'd'),
    fc.nat(4),
    fc.constantFrom(undefined, 'AAA', 'BBB'),
  );
  const property = fc.property(fc.array(anyRun), (tuples) => {
    const runs = tuples.map(([id, score, initials]) => run(id, score, noon(1), initials));
    const scores = addRuns({}, runs);
    expect(runs.reduce((so, each) => addRuns(so, [each]), {})).toEqual(scores);
    expect(addRuns(scores, runs)).toEqual(scores);
  });
  fc.assert(property, { seed: 3 });
});

test("a full board drops its lowest, but not a day's best, even after the clock went a day on and back", () => {
  const old = Array.from({ length: KEPT_PER_GAME }, (_, at) => run(`old${at}`, 100, noon(1)));
  const today = [1, 4, 2, 3].map((score) => run(`today${score}`, score));
  const board = boardAfter(...old, ...today, run('tomorrow', 1, noon(26)), run('clockless', 1, new Date(0)));
  const kept = trimBoard(trimBoard(board, noon(26)), noon(25));
  expect(KEPT_PER_GAME).toBe(20_000);
  expect(ids(kept).slice(KEPT_PER_GAME)).toEqual(['today4', 'today3', 'today2', 'tomorrow', 'clockless']);
});

test('a rank gives the place and the gap, of all time and of today', () => {
  const board = boardAfter(
    run('old', 90, noon(1)),
    run('best', 70),
    run('older', 60, noon(2)),
    run('mine', 50),
    run('tie', 50),
  );
  expect(rankOn(board, 'mine', noon(25))).toEqual({
    allTime: { place: 4, of: 5, gap: 10 },
    today: { place: 2, of: 3, gap: 20 },
  });
  expect(rankOn(board, 'best', noon(25)).today).toEqual({ place: 1, of: 3 });
  expect(rankOn(board, 'tie', noon(25)).today.gap).toBe(0);
});

test('a game may have any id', () => {
  expect(addRuns({}, [{ ...run('run', 1), game: 'constructor' }]).constructor).toHaveLength(1);
});
