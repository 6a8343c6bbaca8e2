import { CELLS, CENTRE_FIRST, isWon, openColumns, type Position } from '../board.ts';
import { type Book, lookUp } from './book.ts';
import type { Solver } from './solver.ts';

/** How the game ends for one side if both play perfectly from here. */
export type Verdict = 'win' | 'draw' | 'loss';

export interface Rating {
  column: number;
  verdict: Verdict;
}

/** The loser's last move from a position that could still be saved, and a move that would have saved it. */
export interface Blunder {
  moveIndex: number;
  better: { column: number; verdict: Exclude<Verdict, 'loss'> };
}

const FIRST_NODE_LIMIT = 50_000;

/** The verdict on a move, for the side that makes it. */
function verdictOn(solver: Solver, book: Book, position: Position, column: number): Verdict {
  const next = position + column;
  if (isWon(next)) return 'win';
  if (next.length === CELLS) return 'draw';
  const known = lookUp(book, next);
  const otherReaches = (target: number): boolean =>
    known ? known.score >= target : solver.reaches(next, target);
  if (otherReaches(1)) return 'loss';
  return otherReaches(0) ? 'draw' : 'win';
}

/** Rates every open column. They take turns with a growing node limit, so a hard one does not delay the rest. */
export function* rateColumns(solver: Solver, book: Book, position: Position): Generator<Rating> {
  const unrated = new Set(openColumns(position, CENTRE_FIRST));
  for (let nodeLimit = FIRST_NODE_LIMIT; unrated.size > 0; nodeLimit *= 4) {
    for (const column of unrated) {
      const verdict = solver.within(nodeLimit, () => verdictOn(solver, book, position, column));
      if (!verdict) continue;
      unrated.delete(column);
      yield { column, verdict };
    }
  }
}

/** The move that lost a won game. There is none if the winner began, and never let the win slip. */
export function findBlunder(solver: Solver, book: Book, game: Position): Blunder | undefined {
  for (let moveIndex = game.length - 2; moveIndex >= 0; moveIndex -= 2) {
    const position = game.slice(0, moveIndex);
    const known = lookUp(book, position);
    if (known ? known.score < 0 : !solver.reaches(position, 0)) continue;
    const { column, score } = known ?? solver.solve(position);
    return { moveIndex, better: { column, verdict: score > 0 ? 'win' : 'draw' } };
  }
  return undefined;
}
