import { CENTRE_FIRST, isFinished, isWon, openColumns, type Position, winScore } from '../board.ts';
import { keyOf } from './bits.ts';
import { addEntry, type Book, lookUp } from './book.ts';
import type { Solution, Solver } from './solver.ts';

export interface BookPlan {
  /** The positions to start from, each with the book's side to move. */
  roots: readonly Position[];
  /** The book ends at positions of this many moves. */
  lastPly: number;
}

export interface BookProgress {
  ply: number;
  done: number;
  total: number;
}

function withoutTwins(positions: readonly Position[]): Position[] {
  return [...new Map(positions.map((position) => [keyOf(position).key, position])).values()];
}

/** Every position one move on that is still in play, less transpositions and mirror images. */
export function successors(positions: readonly Position[]): Position[] {
  const all = positions.flatMap((position) => openColumns(position).map((column) => position + column));
  return withoutTwins(all.filter((position) => !isFinished(position)));
}

/** The best move that leads where the book goes anyway. Its score is known, and it adds no new branch. */
function transposition(position: Position, scoresAfter: Map<number, number>): Solution | undefined {
  return openColumns(position)
    .flatMap((column) => {
      const score = scoresAfter.get(keyOf(position + column).key);
      return score === undefined ? [] : [{ column, score }];
    })
    .sort((a, b) => b.score - a.score)[0];
}

/**
 * A best move: the known one if it is as good as any, or else the most central. The solver's own choice would
 * depend on its move ordering and on what its table holds, and then no two runs need give the same book.
 */
export function bookMove(solver: Solver, position: Position, known?: Solution): Solution {
  const best = solver.solve(position, known);
  const { score } = best;
  if (score === known?.score) return known;
  const column = openColumns(position, CENTRE_FIRST).find((column) => {
    const next = position + column;
    if (score === winScore(next.length)) return isWon(next);
    return column === best.column || !solver.reaches(next, 1 - score);
  });
  return { column: column ?? best.column, score };
}

/**
 * Adds the positions that the book's own moves can lead to, a ply at a time, and yields after each one.
 * Those already there cost nothing, so a run that was cut short carries on where it stopped.
 */
export function* growBook(book: Book, solver: Solver, plan: BookPlan): Generator<BookProgress> {
  const waiting = new Map<number, Position[]>();
  for (const root of plan.roots) waiting.set(root.length, [...(waiting.get(root.length) ?? []), root]);

  for (let ply = 0; ply <= plan.lastPly; ply++) {
    // Neighbours in this order share most of their search, which the solver's table still holds.
    const positions = withoutTwins(waiting.get(ply) ?? []).sort();
    const scoresAfter = new Map<number, number>();
    const reached: Position[] = [];
    for (const [index, position] of positions.entries()) {
      let entry = lookUp(book, position);
      if (!entry) {
        entry = bookMove(solver, position, transposition(position, scoresAfter));
        addEntry(book, position, entry);
        yield { ply, done: index + 1, total: positions.length };
      }
      const after = position + entry.column;
      scoresAfter.set(keyOf(after).key, entry.score);
      if (!isFinished(after)) reached.push(after);
    }
    waiting.set(ply + 2, [...(waiting.get(ply + 2) ?? []), ...successors(reached)]);
  }
}
