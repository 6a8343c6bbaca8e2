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
  return board.flatMap((value, cell) => {
    if (value === 0) return [];
    const from = (source: number, shownValue: number, scale: number): ShownTile => ({
      value: shownValue,
      column: lerp(source % SIDE, cell % SIDE, slid),
      row: lerp(Math.floor(source / SIDE), Math.floor(cell / SIDE), slid),
      scale,
      isNewest: cell === spawned,
    });
    if (slides.length === 0) return from(cell, value, 1);
    if (cell === spawned) return from(cell, value, spring(progress(ageMs, SPAWN_AT_MS, SPAWN_MS)));
    const sources = slides.filter(({ to }) => to === cell);
    if (sources.length === 2 && slid === 1)
      return from(cell, value, 1 + 0.13 * arch(progress(ageMs, SLIDE_MS, POP_MS)));
    return sources.map((source) => from(source.from, value / sources.length, 1));
  });
}
