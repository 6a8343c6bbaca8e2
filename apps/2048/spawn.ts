import type { Direction } from '../../firmware-protocol/action.ts';
import type { Random } from '../kit/random.ts';
import { type Board, SIDE } from './board.ts';

export interface Spawn {
  cell: number;
  value: number;
}

export function randomSpawn(board: Board, random: Random): Spawn {
  const cell = random.pick(board.flatMap((value, index) => (value === 0 ? [index] : [])));
  return { cell, value: random.below(10) === 0 ? 4 : 2 };
}

const at = (row: number, column: number): number => row * SIDE + column;

export const FIXED_START: readonly Spawn[] = [
  { cell: at(1, 1), value: 2 },
  { cell: at(2, 2), value: 2 },
];

/** For each direction, the new tile's value and the cells that it tries, in order. */
export const FIXED_SPAWNS: Record<Direction, { cells: number[]; value: number }> = {
  right: { cells: [at(1, 0), at(2, 0), at(0, 0), at(3, 0)], value: 2 },
  left: { cells: [at(1, 3), at(2, 3), at(0, 3), at(3, 3)], value: 2 },
  up: { cells: [at(3, 2), at(3, 1), at(3, 3), at(3, 0)], value: 4 },
  down: { cells: [at(0, 2), at(0, 1), at(0, 3), at(0, 0)], value: 2 },
};

/** P2048's new tile, for a board that has just slid. Any real move frees a cell on the far side. */
export function fixedSpawn(board: Board, direction: Direction): Spawn {
  const { cells, value } = FIXED_SPAWNS[direction];
  const cell = cells.find((candidate) => board[candidate] === 0);
  if (cell === undefined) throw new RangeError(`The board has not slid ${direction}.`);
  return { cell, value };
}
