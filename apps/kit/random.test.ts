import { expect, it } from 'vitest';
import { createRandom } from './random.ts';

it('gives Mulberry32’s numbers, on which every stored replay depends', () => {
  const random = createRandom(1);
  expect([random.next(), random.next()]).toEqual([0.6270739405881613, 0.002735721180215478]);
});

it('carries on from a stored state', () => {
  const random = createRandom(7);
  random.next();
  const copy = createRandom(random.state());
  expect(copy.below(1000)).toBe(random.below(1000));
});
