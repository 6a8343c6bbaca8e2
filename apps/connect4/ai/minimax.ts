import type { Random } from '../../kit/random.ts';
import {
  CELLS,
  cellAt,
  CENTRE_FIRST,
  HEIGHT,
  LINES,
  openColumns,
  type Position,
  threatenedColumns,
  WIDTH,
} from '../board.ts';

/** What a window of four cells is worth to the only side with discs in it, by how many it has there. */
const WINDOW_WORTH = [0, 1, 5, 20, 0];
/** More than all windows together. */
const WIN = 10_000;

const WINDOWS_AT = Array.from({ length: CELLS }, (_, cell) =>
  LINES.flatMap((line, window) => (line.includes(cell) ? [window] : [])),
);

interface Board {
  heights: Uint8Array;
  /** The discs in each window: the mover's, and the other side's. They change places with every move. */
  own: Uint8Array;
  other: Uint8Array;
  moveCount: number;
}

function windowsAtTop(board: Board, column: number): readonly number[] {
  return WINDOWS_AT[cellAt(column, (board.heights[column] ?? 0) + 1)] ?? [];
}

/** What the move adds to the mover's evaluation. An earlier win is worth more. */
function gainOf(board: Board, column: number): number {
  let gain = 0;
  for (const window of windowsAtTop(board, column)) {
    const own = board.own[window] ?? 0;
    const other = board.other[window] ?? 0;
    if (own === 3) return WIN + CELLS - board.moveCount;
    if (other === 0) gain += (WINDOW_WORTH[own + 1] ?? 0) - (WINDOW_WORTH[own] ?? 0);
    else if (own === 0) gain += WINDOW_WORTH[other] ?? 0;
  }
  return gain;
}

function passTurn(board: Board, step: 1 | -1): void {
  [board.own, board.other] = [board.other, board.own];
  board.moveCount += step;
}

function play(board: Board, column: number): void {
  for (const window of windowsAtTop(board, column)) board.own[window] = (board.own[window] ?? 0) + 1;
  board.heights[column] = (board.heights[column] ?? 0) + 1;
  passTurn(board, 1);
}

function takeBack(board: Board, column: number): void {
  passTurn(board, -1);
  board.heights[column] = (board.heights[column] ?? 0) - 1;
  for (const window of windowsAtTop(board, column)) board.own[window] = (board.own[window] ?? 0) - 1;
}

/** Alpha-beta: the worth to the mover of playing there, where the board as it stands is worth `worth`. */
function rate(
  board: Board,
  column: number,
  plies: number,
  worth: number,
  floor: number,
  cap: number,
): number {
  const gain = gainOf(board, column);
  if (gain >= WIN) return gain;
  if (board.moveCount === CELLS - 1) return 0;
  if (plies === 1) return worth + gain;
  play(board, column);
  let lowest = cap;
  for (const reply of CENTRE_FIRST) {
    if (board.heights[reply] === HEIGHT) continue;
    lowest = Math.min(lowest, -rate(board, reply, plies - 1, -worth - gain, -lowest, -floor));
    if (lowest <= floor) break;
  }
  takeBack(board, column);
  return lowest;
}

/** All the moves that are best when looking this many plies ahead. */
export function bestColumns(position: Position, plies: number): number[] {
  const board: Board = {
    heights: new Uint8Array(WIDTH + 1),
    own: new Uint8Array(LINES.length),
    other: new Uint8Array(LINES.length),
    moveCount: 0,
  };
  let worth = 0;
  for (const column of Array.from(position, Number)) {
    worth = -worth - gainOf(board, column);
    play(board, column);
  }
  let best = -Infinity;
  const rated = openColumns(position, CENTRE_FIRST).map((column) => {
    // The floor lies just under the best so far, so that a tie is told from a cut-off.
    const rating = rate(board, column, plies, worth, best - 1, Infinity);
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
