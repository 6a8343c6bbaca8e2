// The baseline: a coach with the same solver and book of moves, but no book of verdicts and no guesses.
import { type Book, lookUp } from '../../apps/connect4/ai/book.ts';
import type { Rating, Verdict } from '../../apps/connect4/ai/coach.ts';
import type { Solver } from '../../apps/connect4/ai/solver.ts';
import { CELLS, CENTRE_FIRST, isWon, openColumns, type Position } from '../../apps/connect4/board.ts';

const FIRST_NODE_LIMIT = 50_000;

function verdictOn(solver: Solver, book: Book, next: Position): Verdict {
  if (isWon(next)) return 'win';
  if (next.length === CELLS) return 'draw';
  const known = lookUp(book, next);
  const otherReaches = (target: number): boolean =>
    known ? known.score >= target : solver.reaches(next, target);
  if (otherReaches(1)) return 'loss';
  return otherReaches(0) ? 'draw' : 'win';
}

export function* ratePlainly(solver: Solver, book: Book, position: Position): Generator<Rating> {
  const unrated = new Set(openColumns(position, CENTRE_FIRST));
  for (let nodeLimit = FIRST_NODE_LIMIT; unrated.size > 0; nodeLimit *= 4) {
    for (const column of unrated) {
      const verdict = solver.within(nodeLimit, () => verdictOn(solver, book, position + column));
      if (!verdict) continue;
      unrated.delete(column);
      yield { column, verdict };
    }
  }
}
