// Curves from 0 to 1, for motion on a canvas.
import { clamp } from '../maths.ts';

/** How far `nowMs` is through a motion, from 0 before it to 1 after it. */
export const progress = (nowMs: number, startMs: number, lengthMs: number): number =>
  clamp((nowMs - startMs) / lengthMs, 0, 1);

export const easeOut = (part: number): number => part * (2 - part);

/** Overshoots by a tenth, and settles. */
export const spring = (part: number): number => 1 + (part - 1) ** 2 * (2.7 * part - 1);

/** Up to 1 and back to 0, like a thrown ball. */
export const arch = (part: number): number => 4 * part * (1 - part);
