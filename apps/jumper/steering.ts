import { clamp } from '../kit/maths.ts';

/** Steering is a whole number from `-FULL_STEER` (left) to `FULL_STEER` (right). */
export const FULL_STEER = 6;

/** One tick's steering: `-3` alone, or `-3,6` for two racers. */
export type JumperEvent = `${number}` | `${number},${number}`;

const EVENT = /^(0|-?[1-6])(,(0|-?[1-6]))?$/;
/** How far a tilt must pass the halfway mark between two steps, so that a shaky hand records as one. */
const HYSTERESIS = 0.15;

export const isJumperEvent = (text: string): text is JumperEvent => EVENT.test(text);

export const toEvent = (steers: readonly number[]): JumperEvent => steers.join(',') as JumperEvent;

/** A racer that the event leaves out is not steered. */
export function steerOf(event: JumperEvent, racer: number): number {
  const comma = event.indexOf(',');
  if (comma < 0) return racer === 0 ? Number(event) : 0;
  return Number(racer === 0 ? event.slice(0, comma) : event.slice(comma + 1));
}

/** The steering for a tilt of -1 to 1, given the last tick's. */
export function quantise(tilt: number, lastSteer: number): number {
  const exact = clamp(tilt, -1, 1) * FULL_STEER;
  return Math.abs(exact - lastSteer) < 0.5 + HYSTERESIS ? lastSteer : Math.round(exact) || 0;
}
