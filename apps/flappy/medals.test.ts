import { expect, test } from 'vitest';
import { say } from '../kit/say.ts';
import { nextMedal } from './medals.ts';
import { flappy } from './rules.ts';

test.each([
  [4, '', 'bronze'],
  [5, 'Bronze medal!', 'silver'],
  [29, 'Silver medal!', 'gold'],
  [30, 'Gold medal!', 'diamond'],
  [120, 'Diamond medal!', undefined],
])('a flight that scores %i ends with "%s", and %s is next', (score, ending, next) => {
  const status = flappy.status({ ...flappy.start(1, {}), phase: 'over', score });
  expect([say(status.ending ?? ''), nextMedal(score)?.name]).toEqual([ending, next]);
});
