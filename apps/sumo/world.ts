// The things that a round is made of. Lengths are in hundredths of the full floor's radius, and times in ticks.
import type { ArenaId } from './arenas.ts';
import { type RivalId, styleOf } from './rivals.ts';
import { MIDDLE, type Vector } from './vector.ts';

export const PICK_UPS = ['rice', 'chilli', 'balloon', 'gong', 'snowflake'] as const;
export type PickUp = (typeof PICK_UPS)[number];
export type ItemKind = PickUp | 'bomb' | 'banana' | 'whirlwind';

export interface Item extends Vector {
  kind: ItemKind;
  age: number;
}

/** Each counts down to 0. */
export const NO_TIMERS = {
  /** A rival shows its move for this long before making it. */
  windUp: 0,
  move: 0,
  recharge: 0,
  dizzy: 0,
  frozen: 0,
  big: 0,
  hot: 0,
  /** Being carried back to the floor by a balloon. */
  rescue: 0,
  /** While this runs, a fall is credited to `pushedBy`. */
  credit: 0,
};

export interface Marble extends Vector {
  /** 0 to 3. A person's seat is their player number less one. */
  seat: number;
  /** Null for a person's marble. */
  rival: RivalId | null;
  speed: Vector;
  steer: Vector;
  radius: number;
  timers: typeof NO_TIMERS;
  hasBalloon: boolean;
  pushedBy: number | null;
  /** Null while it is on the floor. */
  ticksFalling: number | null;
}

/** Something that happened on this tick, for the view to show and the ladder to score. */
export interface Happening extends Vector {
  kind: ItemKind | 'bump' | 'smash' | 'bumper' | 'dash' | 'windUp' | 'move' | 'stomp' | 'fall' | 'rescue';
  /** Whose doing it was, if anybody's. */
  seat: number | null;
  /** The speed of a knock. */
  force: number;
}

export interface Round {
  arena: ArenaId;
  /** How long the floor has been shrinking. */
  age: number;
  /** The way that the record or the clock's hand points. */
  turn: Vector;
  /** How well the bots play. */
  skill: number;
  marbles: Marble[];
  items: Item[];
  happenings: Happening[];
}

/** Seats are the screen's corners, in reading order. */
export const cornerOf = (seat: number): Vector => ({ x: seat % 2 === 0 ? -1 : 1, y: seat < 2 ? -1 : 1 });

export function createMarble(seat: number, rival: RivalId | null): Marble {
  return {
    x: cornerOf(seat).x * 50,
    y: cornerOf(seat).y * 36,
    seat,
    rival,
    speed: MIDDLE,
    steer: MIDDLE,
    radius: styleOf(rival).radius,
    timers: { ...NO_TIMERS },
    hasBalloon: false,
    pushedBy: null,
    ticksFalling: null,
  };
}

export function createRound(arena: ArenaId, marbles: Marble[], skill: number): Round {
  return { arena, age: 0, turn: { x: 0, y: -1 }, skill, marbles, items: [], happenings: [] };
}

/** A copy that one tick may change freely. Vectors are shared, so they are replaced and never changed. */
export const copyRound = (round: Round): Round => ({
  ...round,
  marbles: round.marbles.map((marble) => ({ ...marble, timers: { ...marble.timers } })),
  items: round.items.map((item) => ({ ...item })),
  happenings: [],
});

export const isOn = (marble: Marble): boolean => marble.ticksFalling === null;

export const isPickUp = (kind: string): kind is PickUp => (PICK_UPS as readonly string[]).includes(kind);

export const othersOn = ({ marbles }: Round, { seat }: Marble): Marble[] =>
  marbles.filter((other) => other.seat !== seat && isOn(other));

export function note(
  round: Round,
  kind: Happening['kind'],
  at: Vector,
  seat: number | null,
  force = 0,
): void {
  round.happenings.push({ kind, x: at.x, y: at.y, seat, force });
}
