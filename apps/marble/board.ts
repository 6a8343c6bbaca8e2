// One go at one level: where the balls are, and what they have changed.
import type { Cell, Level } from './level.ts';
import type { Point } from './things.ts';

/** Lengths are in cells, and speeds in cells a second. */
export const BALL_RADIUS = 0.36;

/** How long each of a ball's passing modes lasts. */
export const MODE_TICKS = { arriving: 16, flying: 32, falling: 22 } as const;

export interface Ball extends Point {
  speedX: number;
  speedY: number;
  mode: 'rolling' | 'home' | keyof typeof MODE_TICKS;
  /** How long it has been in this mode. */
  ticks: number;
  /** The cell that it last rolled into. A switch or a portal acts again only once the ball has left it. */
  cell: number;
}

export type CueKind =
  | 'knock'
  | 'bump'
  | 'pinch'
  | 'smash'
  | 'clock'
  | 'gem'
  | 'bigGem'
  | 'key'
  | 'unlock'
  | 'flag'
  | 'crack'
  | 'boost'
  | 'spring'
  | 'land'
  | 'switch'
  | 'timer'
  | 'shut'
  | 'portal'
  | 'fall'
  | 'squash'
  | 'home';

/** Something that has just happened, for the score, the sounds and the sparks. */
export interface Cue extends Point {
  kind: CueKind;
  /** The speed of a knock. */
  speed: number;
}

export interface Board {
  tick: number;
  /** The tilt of the latest tick. */
  tilt: Point;
  balls: Ball[];
  /** The cells whose gem, clock, key or crate has gone. */
  gone: readonly number[];
  keysLeft: number;
  /** True while the blue blocks are up and the red ones are down. */
  isSwitched: boolean;
  /** How much longer the gates stay open. */
  gateTicks: number;
  /** The cracked cells that have been rolled on, and when. */
  cracks: readonly { cell: number; tick: number }[];
  /** The cell of the last flag touched, or -1. */
  flag: number;
  /** What happened in the latest tick. */
  cues: Cue[];
}

export function ballOn({ x, y, index }: Cell, mode: Ball['mode']): Ball {
  return { x, y, speedX: 0, speedY: 0, mode, ticks: 0, cell: index };
}

export function startBoard(level: Level): Board {
  return {
    tick: 0,
    tilt: { x: 0, y: 0 },
    balls: level.starts.map((cell) => ballOn(cell, 'rolling')),
    gone: [],
    keysLeft: level.keys.length,
    isSwitched: false,
    gateTicks: 0,
    cracks: [],
    flag: -1,
    cues: [],
  };
}

export function cue(board: Board, kind: CueKind, { x, y }: Point, speed = 0): void {
  board.cues.push({ kind, x, y, speed });
}

export function setMode(ball: Ball, mode: Ball['mode']): void {
  ball.mode = mode;
  ball.ticks = 0;
}

export const isCleared = ({ balls }: Board): boolean => balls.every(({ mode }) => mode === 'home');

const isOut = ({ mode }: Ball): boolean => mode !== 'home';

/** The ball that the view follows and a bot steers: the first that is not yet home. */
export const leadBall = ({ balls }: Board): Ball | undefined => balls.find(isOut);

export const gemsTaken = (level: Level, { gone }: Board): number =>
  gone.filter((index) => ['gem', 'bigGem'].includes(level.cells[index]?.thing ?? '')).length;

/** True if the whole cell is a wall at this moment. */
export function isSolid({ thing, index }: Cell, board: Board): boolean {
  switch (thing) {
    case 'wall':
      return true;
    case 'crate':
      return !board.gone.includes(index);
    case 'door':
      return board.keysLeft > 0;
    case 'gate':
      return board.gateTicks === 0;
    case 'redBlock':
      return !board.isSwitched;
    case 'blueBlock':
      return board.isSwitched;
    default:
      return false;
  }
}
