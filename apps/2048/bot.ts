import { type Direction, DIRECTIONS } from '../../firmware-protocol/action.ts';
import { type Board, slide } from './board.ts';

/** A cell's worth falls along a snaking path from the bottom left corner, which keeps big tiles there. */
const CELL_WORTH = [0, 1, 2, 3, 10, 8, 6, 4, 14, 20, 28, 40, 160, 110, 80, 56];
const EMPTY_WORTH = 60;

function worth(board: Board, movesAhead: number): number {
  if (movesAhead > 0) {
    return Math.max(...DIRECTIONS.map((direction) => worth(slide(board, direction).board, movesAhead - 1)));
  }
  return board.reduce((sum, value, cell) => sum + (value * (CELL_WORTH[cell] ?? 0) || EMPTY_WORTH), 0);
}

/** A simple player for the demo. It looks two moves ahead, which takes microseconds and needs no worker. */
export function casualMove(board: Board): Direction {
  let best: { direction: Direction; worth: number } = { direction: 'down', worth: -1 };
  for (const direction of DIRECTIONS) {
    const slid = slide(board, direction);
    const total = slid.moved ? worth(slid.board, 0) + worth(slid.board, 1) : -1;
    if (total > best.worth) best = { direction, worth: total };
  }
  return best.direction;
}
