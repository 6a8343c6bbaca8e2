import { expect, test } from 'vitest';
import { KEPT_PER_GAME, recordRun } from './boards.ts';

const noon = (day) => new Date(2026, 11, day, 12);
const play = (scores, runId, score, now = noon(25), initials = undefined) =>
  recordRun(scores, { game: 'flappy', runId, score, initials }, now);
const ids = (scores) => scores.flappy.map(({ id }) => id);

test('one run is one entry: its score only rises, and its initials stay', () => {
  let scores = play({}, 'run', 5, noon(1));
  expect(scores.flappy[0].initials).toBe('???');
  scores = play(play(play(scores, 'run', 5, noon(2), 'ZOE'), 'run', 9, noon(3)), 'run', 7, noon(4));
  expect(scores.flappy).toEqual([{ id: 'run', initials: 'ZOE', score: 9, date: noon(3).toISOString() }]);
});

test('the first to reach a score stays ahead, even when the clock runs backwards', () => {
  let scores = play(play(play({}, 'slow', 1), 'first', 5), 'second', 5, new Date(0));
  scores = play(play(scores, 'slow', 5), 'first', 5, noon(26), 'ABC');
  expect(ids(scores)).toEqual(['first', 'second', 'slow']);
});

test("a full board drops its lowest, but not today's best, whatever the clock did in between", () => {
  const old = { initials: 'OLD', score: 100, date: noon(1).toISOString() };
  let scores = { flappy: Array.from({ length: KEPT_PER_GAME }, (_, at) => ({ ...old, id: `old${at}` })) };
  const extras = () => ids(scores).slice(KEPT_PER_GAME);
  for (const score of [1, 4, 2, 3]) scores = play(scores, `today${score}`, score);
  expect(extras()).toEqual(['today4', 'today3', 'today2']);
  scores = play(scores, 'clockless', 1, new Date(0));
  expect(extras()).toEqual(['today4', 'today3', 'today2', 'clockless']);
  scores = play(scores, 'tomorrow', 1, noon(26));
  expect(extras()).toEqual(['tomorrow']);
});

test('a game may have any id', () => {
  expect(recordRun({}, { game: 'constructor', runId: 'run', score: 1 }, noon(1)).constructor).toHaveLength(1);
});
