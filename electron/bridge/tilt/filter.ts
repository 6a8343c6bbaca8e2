import type { Tilt } from '../../../firmware-protocol/action.ts';

/** The cutoff at rest. */
const REST_HZ = 1;
/** What the cutoff gains when the filter is as far behind as the noise is large. It grows steeply from there. */
const OPENING_HZ = 0.6;
/** How fast the filter notices that it has fallen behind. */
const LEAD_HZ = 5;
/** How fast it learns the sensor's noise. */
const NOISE_HZ = 0.1;
/** In square degrees. The first is that of 30 mg; the cap keeps a jerk from passing for noise. */
const NOISE = { first: 6, lowest: 0.3, highest: 25 };

export interface Filter {
  degrees: Tilt;
  /** How far the samples run ahead of `degrees`, smoothed: noise cancels out of it, and movement does not. */
  lead: Tilt;
  lastSample: Tilt;
  /** The samples' variance, judged by the steps between them. */
  noise: number;
}

const minus = (a: Tilt, b: Tilt): Tilt => ({ x: a.x - b.x, y: a.y - b.y });
const squared = ({ x, y }: Tilt): number => x * x + y * y;
const shareOf = (cutoffHz: number, elapsedMs: number): number =>
  1 - Math.exp((-2 * Math.PI * cutoffHz * elapsedMs) / 1000);

export function lowPass(from: Tilt, to: Tilt, cutoffHz: number, elapsedMs: number): Tilt {
  const share = shareOf(cutoffHz, elapsedMs);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function startFilter(sample: Tilt): Filter {
  return { degrees: sample, lead: { x: 0, y: 0 }, lastSample: sample, noise: NOISE.first };
}

/**
 * A low-pass whose cutoff rises with movement, after the one-euro filter (Casiez, Roussel and Vogel, 2012).
 * That filter divides by the time between samples, which is near zero when serial lines arrive in a bunch.
 * This one weighs how far behind it is against the sensor's noise, so a quiet sensor is followed more closely.
 */
export function stepFilter(filter: Filter, sample: Tilt, elapsedMs: number): Filter {
  const step = Math.min(Math.max(squared(minus(sample, filter.lastSample)) / 2, NOISE.lowest), NOISE.highest);
  const noise = filter.noise + shareOf(NOISE_HZ, elapsedMs) * (step - filter.noise);
  const lead = lowPass(filter.lead, minus(sample, filter.degrees), LEAD_HZ, elapsedMs);
  const cutoffHz = REST_HZ + OPENING_HZ * (squared(lead) / noise) ** 2;
  return { degrees: lowPass(filter.degrees, sample, cutoffHz, elapsedMs), lead, lastSample: sample, noise };
}
