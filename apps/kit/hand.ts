// A model of a person's hands on the box, so that a bot can stand in for a player.
import type { Tilt } from '../../firmware-protocol/action.ts';
import { TICKS_PER_SECOND } from './game.ts';
import { clamp } from './maths.ts';
import { createRandom } from './random.ts';

/** Tilt is measured as games get it: 1 is full tilt. */
export interface HandLimits {
  /** How long a decision takes to reach the hands. */
  reactionTicks: number;
  /** The standard deviation of the slow wobble on each axis, while the hands hold the box level. */
  wobble: number;
  /** What the wobble gains at full tilt, since large movements are less exact. */
  wobblePerTilt: number;
  /** The fastest that the hands turn the box, on each axis. */
  tiltPerSecond: number;
}

/** A child on a first go: reacts in 300 ms, and wobbles by about 2 degrees. */
export const NOVICE: HandLimits = { reactionTicks: 18, wobble: 0.07, wobblePerTilt: 0.14, tiltPerSecond: 4 };
/** A practised player: reacts in 167 ms, and wobbles by about half a degree. */
export const EXPERT: HandLimits = { reactionTicks: 10, wobble: 0.02, wobblePerTilt: 0.05, tiltPerSecond: 8 };

/** Turns the box's true pose into the tilt that a game is given. It is called once a tick. */
export type TiltFilter = (pose: Tilt) => Tilt;

export interface Hand {
  /** Takes this tick's decision, and returns the tilt that the game gets on this tick. */
  move(wanted: Tilt): Tilt;
  /** The decisions that have not reached the hands yet, oldest first. A player allows for these. */
  pending(): readonly Tilt[];
}

/** The share of the wobble that is left after a tick, so that it wanders over about a third of a second. */
const WOBBLE_KEPT = 0.95;
const WOBBLE_ADDED = Math.sqrt(1 - WOBBLE_KEPT * WOBBLE_KEPT);

export function createHand(limits: HandLimits, seed: number, filter: TiltFilter = (pose) => pose): Hand {
  const { next } = createRandom(seed);
  const pending: Tilt[] = Array.from({ length: limits.reactionTicks }, () => ({ x: 0, y: 0 }));
  const aim = { x: 0, y: 0 };
  const wobble = { x: 0, y: 0 };
  const fastest = limits.tiltPerSecond / TICKS_PER_SECOND;

  function turn(axis: keyof Tilt, due: Tilt): number {
    aim[axis] += clamp(clamp(due[axis], -1, 1) - aim[axis], -fastest, fastest);
    // The sum of three even draws is close to a bell curve, and doubling it makes its deviation 1.
    wobble[axis] = wobble[axis] * WOBBLE_KEPT + 2 * (next() + next() + next() - 1.5) * WOBBLE_ADDED;
    const size = limits.wobble + limits.wobblePerTilt * Math.abs(aim[axis]);
    return clamp(aim[axis] + wobble[axis] * size, -1, 1);
  }

  return {
    move(wanted) {
      pending.push(wanted);
      const due = pending.shift() ?? wanted;
      return filter({ x: turn('x', due), y: turn('y', due) });
    },
    pending: () => pending,
  };
}
