import { CENTRE_FIRST, isFinished, openColumns, type Position } from '../board.ts';
import { type ReadableBook, lookUp } from './book.ts';
import type { Solver } from './solver.ts';

export interface PerfectPlayer {
  /** A move of best exact score. */
  move(position: Position): number;
  /** Thinks on the opponent's time: works out the answer to each move that they can make. */
  ponder(position: Position): void;
}

export function createPerfectPlayer(solver: Solver, book: ReadableBook): PerfectPlayer {
  const answers = new Map<Position, number>();

  const move = (position: Position): number =>
    answers.get(position) ?? (lookUp(book, position) ?? solver.solve(position)).column;

  function ponder(position: Position): void {
    answers.clear();
    for (const column of openColumns(position, CENTRE_FIRST)) {
      const next = position + column;
      if (!isFinished(next)) answers.set(next, move(next));
    }
  }

  return { move, ponder };
}
