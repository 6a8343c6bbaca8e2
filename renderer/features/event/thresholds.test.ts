import { expect, test } from 'vitest';
import { stepThreshold } from './thresholds.ts';

test.each([
  [[0, 0, 0], 0, 1, [1, 0, 0]],
  [[1, 0, 0], 0, -1, [0, 0, 0]],
  [[500, 0, 0], 2, 1, [500, 0, 600]],
  [[500, 600, 0], 1, -1, [500, 0, 0]],
  [[8, 10, 12], 0, 1, [10, 12, 15]],
  [[33, 0, 0], 0, -1, [30, 0, 0]],
])('%j, stepped at %i by %i, gives %j', (thresholds, at, step, wanted) => {
  expect(stepThreshold(thresholds, at, step)).toEqual(wanted);
});
