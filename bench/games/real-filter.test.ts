import { expect, test } from 'vitest';
import { realFilter } from './real-filter.ts';

test('a held pose comes through the sensor and the filter as the same tilt, a little late', () => {
  const filter = realFilter(1);
  const tilts = Array.from({ length: 60 }, () => filter({ x: 0.6, y: -0.3 }));
  expect(tilts[0]!.x).toBeLessThan(0.55);
  expect(tilts.at(-1)!.x).toBeCloseTo(0.6, 1);
  expect(tilts.at(-1)!.y).toBeCloseTo(-0.3, 1);
});
