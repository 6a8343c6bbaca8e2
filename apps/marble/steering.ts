import { clamp } from '../kit/maths.ts';
import type { Point } from './things.ts';

/** Each axis of the tilt is recorded as a whole number from `-FULL_TILT` to `FULL_TILT`. */
const FULL_TILT = 20;

/** One tick's tilt along the level's rows and down its columns, such as `-3,20`. */
export type MarbleEvent = `${number},${number}`;

const EVENT = /^(0|-?(1?[1-9]|[12]0)),(0|-?(1?[1-9]|[12]0))$/;

export const isMarbleEvent = (text: string): text is MarbleEvent => EVENT.test(text);

const stepsOf = (tilt: number): number => Math.round(clamp(tilt, -1, 1) * FULL_TILT) || 0;

export const toEvent = ({ x, y }: Point): MarbleEvent => `${stepsOf(x)},${stepsOf(y)}`;

export function tiltOf(event: MarbleEvent): Point {
  const comma = event.indexOf(',');
  return { x: Number(event.slice(0, comma)) / FULL_TILT, y: Number(event.slice(comma + 1)) / FULL_TILT };
}
