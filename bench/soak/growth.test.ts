import { expect, test } from 'vitest';
import { growthOf } from './growth.ts';

test('a steady leak is growth, and the warm-up and a passing peak are not', () => {
  expect(growthOf([10, 20, 30, 40, 50, 60, 70, 80, 90, 100])).toBe(40);
  expect(growthOf([10, 20, 50, 50, 90, 50, 50, 90, 50, 95])).toBe(0);
});
