import { isWon, openColumns, type Position } from '../board.ts';
import { mirrorOf } from './bits.ts';
import { type BookProgress, successors } from './grow-book.ts';
import type { Solver } from './solver.ts';
import { addVerdict, type Verdict, VERDICT_BOOK_PLIES, type VerdictBook, verdictIn } from './verdict-book.ts';

/** Whichever mirror image has its discs further left. Searches share more when all lean the same way. */
function leaningLeft(position: Position): Position {
  const lean = Array.from(position).reduce((sum, move) => sum + Number(move) - 4, 0);
  return lean > 0 ? mirrorOf(position) : position;
}

export function searchVerdict(solver: Solver, position: Position): Verdict {
  if (solver.reaches(position, 1)) return 'win';
  return solver.reaches(position, 0) ? 'draw' : 'loss';
}

/** The verdict that follows from those of the positions one move on, which the book must hold. */
export function verdictFromNext(book: VerdictBook, position: Position): Verdict {
  const next = openColumns(position).map((column) =>
    isWon(position + column) ? 'loss' : verdictIn(book, position + column),
  );
  if (next.includes('loss')) return 'win';
  return next.includes('draw') ? 'draw' : 'loss';
}

/** Every position of each length that the book covers, less transpositions and mirror images. */
export function openingsByPly(): Position[][] {
  const layers = [['']];
  while (layers.length <= VERDICT_BOOK_PLIES) layers.push(successors(layers.at(-1) ?? []));
  return layers;
}

/** Searches the longest openings that the book lacks, and works back from them. Yields after each position. */
export function* growVerdicts(book: VerdictBook, solver: Solver): Generator<BookProgress> {
  for (const [ply, layer] of [...openingsByPly().entries()].reverse()) {
    const positions = layer.map(leaningLeft).sort();
    for (const [index, position] of positions.entries()) {
      if (verdictIn(book, position)) continue;
      const verdict =
        ply === VERDICT_BOOK_PLIES ? searchVerdict(solver, position) : verdictFromNext(book, position);
      for (const image of [position, mirrorOf(position)]) addVerdict(book, image, verdict);
      yield { ply, done: index + 1, total: positions.length };
    }
  }
}
