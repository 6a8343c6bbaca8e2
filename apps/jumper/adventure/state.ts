import { UNITS_PER_METRE } from '../world.ts';
import type { SteeringRange } from '../waiting.ts';
import type { Body } from './body.ts';
import type { Course } from './course.ts';
import type { Feature } from './features.ts';

export interface Shot {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
}

/** Something that happened on this tick, for the sounds, the effects and the missions. */
export interface Happening {
  type:
    | 'bounce'
    | 'net'
    | 'crumble'
    | 'collect'
    | 'prize'
    | 'shoot'
    | 'wound'
    | 'shotDown'
    | 'stomp'
    | 'ram'
    | 'warn'
    | 'attack'
    | 'saved'
    | 'hurt'
    | 'fall'
    | 'zone'
    | 'met';
  what: Feature | null;
  x: number;
  y: number;
}

export interface AdventureState extends Body {
  /** How it has been steered while it waits for a player, or null once it has started. */
  waiting: SteeringRange | null;
  viewBottom: number;
  /** The greatest height since leaving the floor. */
  best: number;
  ticksSinceBest: number;
  /** The surface of the goo, which swallows the floor and comes after a jumper that stops climbing. */
  goo: number;
  fellAtTick: number | null;
  coins: number;
  hasShield: boolean;
  /** The high bounces left in a pair of spring boots. */
  bootBounces: number;
  /** Each of these lasts until this tick. */
  magnetUntil: number;
  starUntil: number;
  netUntil: number;
  fireworkUntil: number;
  reloadingUntil: number;
  shots: readonly Shot[];
  /** What has come into sight so far, in order. */
  met: readonly Feature[];
  happenings: readonly Happening[];
  course: Course;
}

export const NOTHING = [] as const;

export const metresOf = (state: AdventureState): number => Math.floor(state.best / UNITS_PER_METRE);

/** Adds to the happenings of the new state that a step is making. */
export function note(
  state: AdventureState,
  type: Happening['type'],
  what: Feature | null,
  x = state.x,
  y = state.y,
): void {
  state.happenings = [...state.happenings, { type, what, x, y }];
}

/** The copy that a step then changes. It is written out, because spreading fields that hold fractions is several times slower. */
export const nextState = (state: AdventureState): AdventureState => ({
  tick: state.tick,
  x: state.x,
  y: state.y,
  speedX: state.speedX,
  speedY: state.speedY,
  gravity: state.gravity,
  flyingUntil: state.flyingUntil,
  lastBounce: state.lastBounce,
  waiting: null,
  viewBottom: state.viewBottom,
  best: state.best,
  ticksSinceBest: state.ticksSinceBest,
  goo: state.goo,
  fellAtTick: state.fellAtTick,
  coins: state.coins,
  hasShield: state.hasShield,
  bootBounces: state.bootBounces,
  magnetUntil: state.magnetUntil,
  starUntil: state.starUntil,
  netUntil: state.netUntil,
  fireworkUntil: state.fireworkUntil,
  reloadingUntil: state.reloadingUntil,
  shots: state.shots,
  met: state.met,
  happenings: NOTHING,
  course: state.course,
});
