import { TICKS_PER_SECOND } from '../kit/game.ts';
import { MIDDLE, type Vector } from './vector.ts';

export interface Circle extends Vector {
  radius: number;
}

/** What a floor does to the marbles on it. Speeds are in units a tick. */
export interface Arena {
  /** The share of the usual hold that a marble has, both to speed up and to slow down. */
  grip?: number;
  bumpers?: readonly Circle[];
  /** Patches that slow a marble down. */
  syrup?: readonly Circle[];
  /** The radius of a hole in the middle. */
  hole?: number;
  /** The floor turns, and carries the marbles round. */
  spins?: boolean;
  /** A clock's hand sweeps the floor. */
  hand?: boolean;
  windy?: boolean;
}

const TABLE = {
  dojo: {},
  ice: { grip: 0.55 },
  pinball: {
    bumpers: [
      { x: 0, y: -72, radius: 9 },
      { x: 72, y: 0, radius: 9 },
      { x: 0, y: 72, radius: 9 },
      { x: -72, y: 0, radius: 9 },
      { x: 0, y: 0, radius: 9 },
    ],
  },
  pancake: {
    syrup: [
      { x: 0, y: -56, radius: 23 },
      { x: 58, y: 6, radius: 21 },
      { x: -4, y: 58, radius: 22 },
      { x: -60, y: -2, radius: 20 },
    ],
  },
  record: { spins: true },
  peak: { windy: true },
  doughnut: { hole: 17 },
  clock: { hand: true },
  palace: {},
} satisfies Record<string, Arena>;

export type ArenaId = keyof typeof TABLE;
export const ARENAS: Readonly<Record<ArenaId, Arena>> = TABLE;
/** The palace is left out: it is only for those who reach the king. */
export const ARENA_IDS = (Object.keys(TABLE) as ArenaId[]).filter((id) => id !== 'palace');

/** The floor's radius as each ring falls away. The last has room for one marble only, so a round must end. */
export const RADII = [100, 82, 64, 46, 28, 11] as const;
const FIRST_DROP_TICKS = 7 * TICKS_PER_SECOND;
const TICKS_PER_RING = 4 * TICKS_PER_SECOND;
/** A ring flashes for this long before it falls. */
export const WARNING_TICKS = 96;
/** How far the record and the clock's hand turn in a tick, in radians. */
export const TURN_PER_TICK = 0.011;

/** How many rings have fallen from a floor of this age, in ticks. */
export function ringsLost(age: number): number {
  const due = Math.floor((age - FIRST_DROP_TICKS) / TICKS_PER_RING) + 1;
  return Math.max(0, Math.min(RADII.length - 1, due));
}

export const floorRadius = (age: number): number => RADII[ringsLost(age)] ?? 0;

/** The part of the floor that is not flashing. */
export const safeRadius = (age: number): number => floorRadius(age + WARNING_TICKS);

/** The bumpers that still have floor under them. The last ring has no room for one. */
export function bumpersOf(arena: ArenaId, age: number): readonly Circle[] {
  const reach = floorRadius(age) - 4;
  const stands = ({ x, y, radius }: Circle): boolean => reach > radius && x * x + y * y < reach * reach;
  return ARENAS[arena].bumpers?.filter(stands) ?? [];
}

const GUSTS: readonly Vector[] = [
  { x: 1, y: 0 },
  { x: -0.8, y: 0.6 },
  { x: 0.6, y: -0.8 },
  { x: -1, y: 0 },
  { x: 0.8, y: 0.6 },
];
const GUST_TICKS = 4 * TICKS_PER_SECOND;

/** The wind, up to a length of 1. Each gust swells slowly, so that it is seen before it is felt. */
export function windAt(age: number): Vector {
  const { x, y } = GUSTS[Math.floor(age / GUST_TICKS) % GUSTS.length] ?? MIDDLE;
  const part = (age % GUST_TICKS) / GUST_TICKS;
  const strength = 4 * part * (1 - part);
  return { x: x * strength, y: y * strength };
}
