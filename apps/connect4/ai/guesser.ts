import type { Position } from '../board.ts';
import { createSolver, SMALLEST_TABLE_BITS } from './solver.ts';

/**
 * Guesses how a position ends for the side to move: -1 for a loss, 0 for a draw and 1 for a win. It is known to
 * lie from `least` to `most`. This takes a small part of the solver's work, and is sometimes wrong.
 */
export type Guesser = (position: Position, least: number, most: number) => number;

/** With this a guess takes about 12,000 nodes, where the proof takes hundreds of thousands. */
const FULL_PLIES = 8;

/**
 * The solver's search to the end of the game, but after the first plies with only the two most promising
 * moves of each position. It has a kernel of its own, so no guess can get into the table that proofs rely on.
 */
export function createGuesser(module: WebAssembly.Module, onProgress?: () => void): Guesser {
  const narrow = createSolver(module, onProgress, { tableBits: SMALLEST_TABLE_BITS, fullPlies: FULL_PLIES });
  return (position, least, most) => {
    // What an earlier search saw only narrowly may be near this one's root.
    narrow.forget();
    let value = most;
    while (value > least && !narrow.reaches(position, value)) value--;
    return value;
  };
}
