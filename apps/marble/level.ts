import type { Ground, Point, Thing, World } from './things.ts';

/** One cell of a level. `x` and `y` are its centre, in cells from the top left corner, with y downwards. */
export interface Cell extends Point {
  /** Its place in reading order, or -1 beyond the level's edge. */
  index: number;
  character: string;
  thing: Thing;
  ground: Ground;
  /** Where a slope or a belt leads, or the corner that a curve or a slant fills. */
  heading?: Point;
  /** Where the floor falls away to: on a slope, and under a gem or a hole in the middle of one. */
  downhill?: Point;
  /** The index of the portal that this one leads to. */
  partner?: number;
  /** The holes, magnets, windmills and other round things that can reach a ball in this cell. */
  near: Cell[];
  /** The moving walls and crabs that can reach a ball in this cell. */
  movers: Mover[];
  /** The slanting walls that a ball in this cell can touch. */
  slants: Cell[];
}

/** A wall or a crab that goes to and fro between two points. */
export interface Mover {
  isCrab: boolean;
  from: Point;
  to: Point;
  /** How far along it starts, from 0 to 1. */
  start: number;
}

/** Gold, silver and bronze, in seconds. */
export type Medals = readonly [gold: number, silver: number, bronze: number];

export interface Header {
  name?: string;
  world: World;
  medals?: Medals;
  /** What the arcade run's clock gains for this level. */
  seconds: number;
  /** How long a timer holds the gates open. */
  gateSeconds: number;
}

export interface Level extends Header {
  width: number;
  height: number;
  cells: readonly Cell[];
  /** Where the ball starts, and then its twin if it has one. */
  starts: readonly Cell[];
  keys: readonly Cell[];
  gems: readonly Cell[];
  clocks: readonly Cell[];
  movers: readonly Mover[];
}

export type Grid = Pick<Level, 'width' | 'height' | 'cells'>;

const OUTSIDE: Cell = {
  x: -1,
  y: -1,
  index: -1,
  character: ' ',
  thing: 'drop',
  ground: 'floor',
  heading: undefined,
  downhill: undefined,
  partner: undefined,
  near: [],
  movers: [],
  slants: [],
};

/** The cell that holds this point. Everything beyond the level's edge is a drop. */
export function cellAt({ width, height, cells }: Grid, x: number, y: number): Cell {
  if (x < 0 || y < 0 || x >= width || y >= height) return OUTSIDE;
  return cells[Math.floor(y) * width + Math.floor(x)] ?? OUTSIDE;
}

/** True in the half of a slant's cell that is filled: with wall, or with floor if the rest is a drop. */
export const isInFilledHalf = ({ x: middleX, y: middleY, heading }: Cell, x: number, y: number): boolean =>
  heading !== undefined && (x - middleX) * heading.x + (y - middleY) * heading.y > 0;

export const cellNumbered = ({ cells }: Grid, index: number): Cell => cells[index] ?? OUTSIDE;

export const beside = (grid: Grid, { x, y }: Point, way: Point, steps = 1): Cell =>
  cellAt(grid, x + way.x * steps, y + way.y * steps);
