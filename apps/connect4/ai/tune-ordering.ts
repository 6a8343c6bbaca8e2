// Tunes the weights of kernel/ordering.ts by simultaneous perturbation (Spall's SPSA): each round solves one
// random position with all weights nudged one way and then the other, and moves towards the fewer nodes.
import { createRandom } from '../../kit/random.ts';
import type { Position } from '../board.ts';
import { randomPosition } from './random-position.ts';
import type { Solver } from './solver.ts';

/**
 * The terms of `promiseOf`, in its order. The start is the usual rule: the table's move, then the most
 * threats, then the centre. A term that is seldom more than 0 needs a large nudge to be felt.
 */
const TERMS = [
  { name: 'lasting threats', start: 40, nudge: 15 },
  { name: 'those on its own rows', start: 0, nudge: 15 },
  { name: 'a threat to win at once', start: 0, nudge: 20 },
  { name: 'stacked threats', start: 0, nudge: 50 },
  { name: 'safe replies', start: 0, nudge: 8 },
  { name: 'empty lines', start: 0, nudge: 3 },
  { name: 'own lines', start: 0, nudge: 4 },
  { name: 'lines blocked', start: 0, nudge: 4 },
  { name: 'lines of two blocked', start: 0, nudge: 5 },
  { name: 'in a column with its own threat', start: 0, nudge: 15 },
  { name: "the table's move", start: 200, nudge: 80 },
  { name: 'just under its own threat', start: 0, nudge: 60 },
  { name: 'columns from the centre', start: -10, nudge: 4 },
];
export const WEIGHT_ROWS = [
  'the first player, defending',
  'the first player, attacking',
  'the second player, defending',
  'the second player, attacking',
];
const WEIGHTS = WEIGHT_ROWS.flatMap(() => TERMS);
export const STARTING_WEIGHTS = WEIGHTS.map(({ start }) => start);

const FIRST_PLY = 14;
const PLIES = 8;
/** A search ends here: a hard position costs as much as many others, and tells no more than one. */
const MOST_NODES = 30_000;
/** Searches much smaller than this count for little. */
const SMALL_SEARCH_NODES = 1000;
const FIRST_RATE = 0.25;
/** For this share of the rounds both players have the same weights, so that there are half as many to find. */
const SHARED_ROUNDS = 0.4;

function nodesToSolve(solver: Solver, weights: readonly number[], position: Position): number {
  solver.orderBy(weights.map(Math.round));
  solver.forget();
  const before = solver.nodes();
  solver.within(MOST_NODES, () => solver.solve(position));
  return solver.nodes() - before;
}

/** Yields the weights after each round. With a new solver, they depend on the seed and the number of rounds alone. */
export function* tuneOrdering(solver: Solver, seed: number, rounds: number): Generator<number[]> {
  const random = createRandom(seed);
  let weights = STARTING_WEIGHTS;
  for (let round = 0; round < rounds; round++) {
    const position = randomPosition(solver, random, FIRST_PLY + random.below(PLIES));
    const signs = WEIGHTS.map(() => random.pick([-1, 1]));
    if (round < rounds * SHARED_ROUNDS) signs.copyWithin(signs.length / 2, 0);
    const nudged = (share: number): number[] =>
      WEIGHTS.map(({ nudge }, index) => (weights[index] ?? 0) + share * nudge * (signs[index] ?? 0));
    const forward = nodesToSolve(solver, nudged(1), position);
    const back = nodesToSolve(solver, nudged(-1), position);
    const saving = (back - forward) / (back + forward + SMALL_SEARCH_NODES);
    weights = nudged(FIRST_RATE * (1 - round / rounds) * saving);
    yield weights.map(Math.round);
  }
}
