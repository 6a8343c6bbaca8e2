import type { Position } from '../board.ts';
import { createSolver, SMALLEST_TABLE_BITS } from './solver.ts';

/** Answers the solver's question with a small part of its work, and is sometimes wrong. */
export interface Guesser {
  seemsToReach(position: Position, target: number): boolean;
}

const FULL_PLIES = 5;

/**
 * The solver's search to the end of the game, but after the first few plies with only the two most promising
 * moves of each position. It has a kernel of its own, so no guess can get into the table that proofs rely on.
 */
export function createGuesser(module: WebAssembly.Module, onProgress?: () => void): Guesser {
  const narrow = createSolver(module, onProgress, { tableBits: SMALLEST_TABLE_BITS, fullPlies: FULL_PLIES });
  return {
    seemsToReach(position, target) {
      // What an earlier search saw only narrowly may be near this one's root.
      narrow.forget();
      return narrow.reaches(position, target);
    },
  };
}
