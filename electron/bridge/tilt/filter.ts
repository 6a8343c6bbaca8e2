import type { Tilt } from '../../../firmware-protocol/action.ts';

/** The cutoff at rest. */
const REST_HZ = 0.8;
/** How fast the filter notices that it has fallen behind. */
const LEAD_HZ = 8;
/** How far the cutoff opens for each square degree that it is behind. */
const HZ_PER_SQUARE_DEGREE = 0.3;

export interface Filter {
  degrees: Tilt;
  /** How far the samples run ahead of `degrees`, smoothed: noise cancels out of it, and movement does not. */
  lead: Tilt;
}

export function startFilter(degrees: Tilt): Filter {
  return { degrees, lead: { x: 0, y: 0 } };
}

export function lowPass(from: Tilt, to: Tilt, cutoffHz: number, elapsedMs: number): Tilt {
  const share = 1 - Math.exp((-2 * Math.PI * cutoffHz * elapsedMs) / 1000);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/**
 * A low-pass whose cutoff rises with movement, after the one-euro filter (Casiez, Roussel and Vogel, 2012).
 * That filter divides by the time between samples, which is near zero when serial lines arrive in a bunch;
 * this one measures how far behind it is instead.
 */
export function stepFilter({ degrees, lead }: Filter, sample: Tilt, elapsedMs: number): Filter {
  const next = lowPass(lead, { x: sample.x - degrees.x, y: sample.y - degrees.y }, LEAD_HZ, elapsedMs);
  const cutoffHz = REST_HZ + HZ_PER_SQUARE_DEGREE * (next.x ** 2 + next.y ** 2);
  return { degrees: lowPass(degrees, sample, cutoffHz, elapsedMs), lead: next };
}
