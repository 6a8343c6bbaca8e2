import type { Random } from '../../kit/random.ts';
import { CELLS, CENTRE_FIRST, HEIGHT, openColumns, type Position, threatenedColumns } from '../board.ts';
import { evaluate, play, takeBack, type Windows, windowsOf, winsAt } from './windows.ts';

/** More than any evaluation. */
const WIN = 10_000;

/** Alpha-beta: how good a move is for the side that makes it, exactly if that lies between `floor` and `cap`. */
function rate(board: Windows, column: number, plies: number, floor: number, cap: number): number {
  // An earlier win is worth more, and so a later loss costs less.
  if (winsAt(board, column)) return WIN - board.moveCount;
  if (board.moveCount === CELLS - 1) return 0;
  play(board, column);
  let rating = plies === 1 ? -evaluate(board) : cap;
  for (const reply of CENTRE_FIRST) {
    if (plies === 1 || rating <= floor) break;
    if (board.heights[reply] === HEIGHT) continue;
    rating = Math.min(rating, -rate(board, reply, plies - 1, -rating, -floor));
  }
  takeBack(board, column);
  return rating;
}

/** All the moves that are best when looking this many plies ahead. */
export function bestColumns(position: Position, plies: number): number[] {
  const board = windowsOf(position);
  let best = -Infinity;
  const rated = openColumns(position, CENTRE_FIRST).map((column) => {
    // The floor lies just under the best so far, so that a tie is told from a cut-off.
    const rating = rate(board, column, plies, best - 1, Infinity);
    best = Math.max(best, rating);
    return { column, rating };
  });
  return rated.filter(({ rating }) => rating === best).map(({ column }) => column);
}

/** The move of levels 0 to 5. */
export function minimaxMove(position: Position, plies: number, random: Random): number {
  if (plies === 0) return random.pick(openColumns(position));
  const best = bestColumns(position, plies);
  // Against two threats every move loses as fast, but a player still expects one of them to be blocked.
  const blocks = plies > 1 ? threatenedColumns(position).filter((column) => best.includes(column)) : [];
  return random.pick(blocks.length > 0 ? blocks : best);
}
