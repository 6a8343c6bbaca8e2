import { expect, test } from 'vitest';
import { checked } from './messages.ts';
import { createScoredRun, storedScore } from './score.ts';

test.each([
  ['best', { best: '12.9' }, 12],
  ['Best', { best: '"12"' }, 12],
  ['Best', { best: '1', Best: '2' }, 2],
  ['state.run.points', { state: '{"run": {"points": 7}}' }, 7],
  ['my.game.best', { 'my.game': '{"best": 3}' }, 3],
  ['best', { best: '-5' }, 0],
  ['best', { best: 'many' }, undefined],
  ['state.points', { state: 'null' }, undefined],
  ['best', {}, undefined],
])('the score %s in %j is %s', (name, items, score) => {
  expect(storedScore(new Map(Object.entries(items)), name)).toBe(score);
});

test('the highest score counts until the game ends, and nothing after that', () => {
  const run = createScoredRun(1);
  for (const points of [5, 9, 0, 2]) run.score(points);
  run.end(undefined);
  run.score(100);
  run.end(100);
  expect(run.status()).toEqual({ over: true, score: 9, ranked: 9 });
});

test.each([
  [null, undefined],
  [{ type: 'shutdown' }, undefined],
  [{ type: 'score', score: NaN }, undefined],
  [
    { type: 'score', score: 3.7, game: 'flappy' },
    { type: 'score', score: 3 },
  ],
  [
    { type: 'storage', area: '__proto__', changes: [['a', 1], ['b', null], 5] },
    { type: 'storage', area: 'session', changes: [['b', null]] },
  ],
  [
    { type: 'fit', window: { width: 1e9 }, background: 'url(a)' },
    {
      type: 'fit',
      window: { width: 4096, height: 16 },
      shown: { x: 0, y: 0, width: 16, height: 16 },
      background: '',
    },
  ],
])("a frame's message %j is taken as %j", (sent, taken) => {
  expect(checked(sent)).toEqual(taken);
});
