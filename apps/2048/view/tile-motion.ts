import { lerp } from '../../kit/maths.ts';
import { arch, easeOut, progress, spring } from '../../kit/view/easing.ts';
import { SIDE } from '../board.ts';
import type { State } from '../rules.ts';

const SLIDE_MS = 90;
const POP_MS = 120;
const SPAWN_AT_MS = 50;
const SPAWN_MS = 140;
/** By then every tile is at rest. */
export const MOVE_MS = SLIDE_MS + POP_MS;

/** Columns and rows are fractions while it slides. */
export interface ShownTile {
  value: number;
  column: number;
  row: number;
  scale: number;
  isNewest: boolean;
}

/** The latest board, `ageMs` after its move. A move that comes sooner starts its own motion, so none ever waits. */
export function tilesAt({ board, slides, spawned }: State, ageMs: number): ShownTile[] {
  const slid = easeOut(progress(ageMs, 0, SLIDE_MS));
  const tiles: ShownTile[] = [];
  function add(source: number, cell: number, value: number, scale: number): void {
    const column = lerp(source % SIDE, cell % SIDE, slid);
    const row = lerp(Math.floor(source / SIDE), Math.floor(cell / SIDE), slid);
    tiles.push({ value, column, row, scale, isNewest: cell === spawned });
  }

  for (let cell = 0; cell < board.length; cell++) {
    const value = board[cell];
    if (!value) continue;
    if (slides.length === 0 || ageMs >= MOVE_MS) add(cell, cell, value, 1);
    else if (cell === spawned) add(cell, cell, value, spring(progress(ageMs, SPAWN_AT_MS, SPAWN_MS)));
    else {
      let sources = 0;
      for (const { to } of slides) if (to === cell) sources++;
      if (sources === 2 && slid === 1)
        add(cell, cell, value, 1 + 0.13 * arch(progress(ageMs, SLIDE_MS, POP_MS)));
      else for (const { from, to } of slides) if (to === cell) add(from, cell, value / sources, 1);
    }
  }
  return tiles;
}
