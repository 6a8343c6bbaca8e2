import type { Direction } from '../../firmware-protocol/action.ts';

/** 16 tile values in reading order, 0 for empty. */
export type Board = readonly number[];

export const SIDE = 4;
export const CELLS = SIDE * SIDE;
export const GOAL_TILE = 2048;
/** The most that 16 cells leave room to build. */
export const LARGEST_TILE = 131_072;

/** One tile's part in a move. A tile that stayed put has `from` equal to `to`. */
export interface Slide {
  from: number;
  to: number;
}

export interface Slid {
  board: Board;
  moved: boolean;
  gained: number;
  /** Two slides to the same cell are a merge. */
  slides: Slide[];
}

/** For each direction: a cell on the wall, the step along that wall, and the step away from it. */
const WALLS: Record<Direction, { corner: number; along: number; away: number }> = {
  up: { corner: 0, along: 1, away: SIDE },
  down: { corner: CELLS - SIDE, along: 1, away: -SIDE },
  left: { corner: 0, along: SIDE, away: 1 },
  right: { corner: SIDE - 1, along: SIDE, away: -1 },
};

/** Slides and merges, and spawns nothing. */
export function slide(board: Board, direction: Direction): Slid {
  const { corner, along, away } = WALLS[direction];
  const next = Array<number>(CELLS).fill(0);
  const slides: Slide[] = [];
  let gained = 0;
  for (let line = 0; line < SIDE; line++) {
    const wall = corner + line * along;
    let to = wall - away;
    let mergeable = 0;
    for (let place = 0; place < SIDE; place++) {
      const from = wall + place * away;
      const value = board[from];
      if (!value) continue;
      const merges = value === mergeable;
      if (merges) gained += 2 * value;
      else to += away;
      next[to] = merges ? 2 * value : value;
      mergeable = merges ? 0 : value;
      slides.push({ from, to });
    }
  }
  return { board: next, moved: slides.some(({ from, to }) => from !== to), gained, slides };
}

export function canMove(board: Board): boolean {
  if (board.includes(0)) return board.some(Boolean);
  // A full board moves only by a merge.
  return board.some(
    (value, cell) => value === board[cell + SIDE] || (cell % SIDE < SIDE - 1 && value === board[cell + 1]),
  );
}

export function highestTile(board: Board): number {
  return Math.max(...board);
}

export function withTile(board: Board, cell: number, value: number): Board {
  return board.map((old, index) => (index === cell ? value : old));
}

/** 0 for an empty cell, 1 for a 2, 2 for a 4, and so on. */
export function rankOf(value: number): number {
  return value === 0 ? 0 : 31 - Math.clz32(value);
}
