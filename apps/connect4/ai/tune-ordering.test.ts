import { expect, test } from 'vitest';
import * as rig from '../../../e2e/rigs/connect4.ts';
import { createRandom } from '../../kit/random.ts';
import { randomPosition } from './random-position.ts';
import { createSolver, SMALLEST_TABLE_BITS } from './solver.ts';
import { STARTING_WEIGHTS, tuneOrdering } from './tune-ordering.ts';

const newSolver = () => createSolver(rig.loadKernel(), undefined, { tableBits: SMALLEST_TABLE_BITS });

test('the tuner gives the same weights for the same seed', () => {
  const [first, otherSeed, again] = [1, 2, 1].map((seed) => [...tuneOrdering(newSolver(), seed, 30)].at(-1));
  expect(again).toEqual(first);
  expect(otherSeed).not.toEqual(first);
});

test("the shipped weights give the same scores as the tuner's starting ones, in fewer nodes", () => {
  const [tuned, untuned] = [newSolver(), newSolver()];
  untuned.orderBy(STARTING_WEIGHTS);
  const random = createRandom(99);
  const maker = newSolver();
  for (let count = 0; count < 60; count++) {
    const position = randomPosition(maker, random, 16);
    expect(tuned.solve(position).score, position).toBe(untuned.solve(position).score);
  }
  expect(tuned.nodes()).toBeLessThan(0.7 * untuned.nodes());
});
