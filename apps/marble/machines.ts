// The parts of a level that move by themselves. Each depends only on the tick, so none needs any state.
import { TICKS_PER_SECOND } from '../kit/game.ts';
import { clamp, lerp, wrap } from '../kit/maths.ts';
import type { Board } from './board.ts';
import type { Cell, Mover } from './level.ts';
import { lengthOf, type Point } from './things.ts';

export const MOVER_HALF_SIDE = 0.48;
const MOVER_SPEED = 2;

export const WINDMILL = { arm: 1.45, thickness: 0.14, turnTicks: 230 };

/** A wave of open trapdoors runs from left to right. Each one rattles for a while before it opens. */
const TRAPDOOR = { everyTicks: 240, openTicks: 70, rattleTicks: 45, ticksPerColumn: 12 };

/** A cracked cell holds for a moment, and grows back later so that a level can always be finished. */
export const CRACK = { holdsTicks: 48, backTicks: 200 };

export function moverAt({ from, to, start }: Mover, tick: number): Point {
  const trips = start + (tick * MOVER_SPEED) / TICKS_PER_SECOND / (to.x - from.x + to.y - from.y);
  const part = 1 - Math.abs((trips % 2) - 1);
  const eased = part * part * (3 - 2 * part);
  return { x: lerp(from.x, to.x, eased), y: lerp(from.y, to.y, eased) };
}

/** Parabolas stand in for the sine, whose last digits differ between computers. */
function wave(turns: number): number {
  const part = wrap(turns, 1) * 2 - 1;
  const rough = -4 * part * (1 - Math.abs(part));
  return rough * (0.775 + 0.225 * Math.abs(rough));
}

/** Windmills turn clockwise or anticlockwise, as the squares of a chessboard are black or white. */
export const spinOf = ({ x, y }: Cell): number => ((x + y) % 2 === 0 ? 1 : -1);

/** The direction of a windmill's arms. */
export function armOf(windmill: Cell, tick: number): Point {
  const turns = (spinOf(windmill) * tick) / WINDMILL.turnTicks;
  const [x, y] = [wave(turns + 0.25), wave(turns)];
  const length = lengthOf(x, y);
  return { x: x / length, y: y / length };
}

const trapdoorTick = ({ x }: Cell, tick: number): number =>
  wrap(tick - Math.floor(x) * TRAPDOOR.ticksPerColumn, TRAPDOOR.everyTicks);

export function isRattling(trapdoor: Cell, tick: number): boolean {
  return trapdoorTick(trapdoor, tick) >= TRAPDOOR.everyTicks - TRAPDOOR.rattleTicks;
}

/** From 0 when shut to 1 when wide open. */
export function openingOf(trapdoor: Cell, tick: number): number {
  const since = trapdoorTick(trapdoor, tick);
  return clamp(Math.min(since, TRAPDOOR.openTicks - since) / 8, 0, 1);
}

/** The ticks since the ball cracked this cell, or -1 if it is whole. */
export function crackAge({ index }: Cell, { cracks, tick }: Board): number {
  for (const crack of cracks) if (crack.cell === index) return tick - crack.tick;
  return -1;
}

/** True if the cell has no floor at this moment. */
export function isGap(cell: Cell, board: Board): boolean {
  if (cell.thing === 'trapdoor') return openingOf(cell, board.tick) > 0.6;
  if (cell.thing === 'crack') return crackAge(cell, board) >= CRACK.holdsTicks;
  return cell.thing === 'drop';
}
