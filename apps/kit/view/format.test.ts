import { expect, test } from 'vitest';
import { formatBriefly, formatScore } from './format.ts';

test('scores are grouped in threes', () => {
  expect([0, 999, 1000, 3_932_100].map(formatScore)).toEqual(['0', '999', '1,000', '3,932,100']);
});

test('a brief figure never takes five characters by rounding up', () => {
  const points = [0, 999.4, 999.6, 1234, 9949, 9951, 48_200];
  expect(points.map(formatBriefly)).toEqual(['0', '999', '1.0K', '1.2K', '9.9K', '10K', '48K']);
});
