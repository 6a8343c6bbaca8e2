// Synthetic sensor traces, and what a filter makes of them. Trace time only: nothing here depends on the CPU.
import { createRandom } from '../apps/kit/random.ts';
import { createTiltPipeline } from '../electron/bridge/tilt/pipeline.ts';
import { lowPass, startFilter, stepFilter } from '../electron/bridge/tilt/filter.ts';
import { DEFAULT_CONFIG, resolveBox } from '../electron/config/index.ts';
import type { Vector } from '../electron/ipc/devices.ts';
import { DEFAULT_MOUNTING, tiltDegrees } from '../electron/ipc/mounting.ts';
import type { Tilt } from '../firmware-protocol/action.ts';
import { mean } from './report.ts';

const PERIOD_MS = 10;
/** The standard deviation on each axis. */
const NOISE_MILLI_G = 30;
const LEAD_IN_MS = 3000;

/** Turns a trace's angles into the filtered dip of the right side. */
export type Smoother = (angles: Tilt[]) => number[];

export interface Move {
  degrees: number;
  durationMs: number;
}

export const QUICK_TILT: Move = { degrees: 25, durationMs: 150 };

function trace(seed: number, durationMs: number, degreesAt: (ms: number) => number): Vector[] {
  const { next } = createRandom(seed);
  const noise = (): number =>
    NOISE_MILLI_G * Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
  return Array.from({ length: durationMs / PERIOD_MS }, (_, index) => {
    const angle = (degreesAt(index * PERIOD_MS) * Math.PI) / 180;
    return [-1000 * Math.sin(angle) + noise(), noise(), 1000 * Math.cos(angle) + noise()];
  });
}

const anglesOf = (samples: Vector[]): Tilt[] =>
  samples.map((milliG) => tiltDegrees(milliG, DEFAULT_MOUNTING, null));

export const adaptive: Smoother = (angles) => {
  let filter = startFilter({ x: 0, y: 0 });
  return angles.map((angle) => (filter = stepFilter(filter, angle, PERIOD_MS)).degrees.x);
};

export function plain(cutoffHz: number): Smoother {
  return (angles) => {
    let value = { x: 0, y: 0 };
    return angles.map((angle) => (value = lowPass(value, angle, cutoffHz, PERIOD_MS)).x);
  };
}

/** The root mean square of what comes out while the box lies level. */
export function jitterDegrees(smooth: Smoother, seed: number): number {
  return Math.sqrt(mean(smooth(anglesOf(trace(seed, 120_000, () => 0))).map((degrees) => degrees ** 2)));
}

/** The cutoff at which a plain low-pass jitters as much as the adaptive filter, on the same trace. */
export function cutoffOfEqualJitter(seed: number): number {
  const target = jitterDegrees(adaptive, seed);
  let [low, high] = [0, 16];
  while (high - low > 0.005) {
    const middle = (low + high) / 2;
    if (jitterDegrees(plain(middle), seed) < target) low = middle;
    else high = middle;
  }
  return high;
}

/** How long after the box itself the output passes this share of an eased move. */
export function lagMs(smooth: Smoother, { degrees, durationMs }: Move, share: number, seed: number): number {
  function truth(ms: number): number {
    const progress = Math.min(1, Math.max(0, (ms - LEAD_IN_MS) / durationMs));
    return (degrees * (1 - Math.cos(Math.PI * progress))) / 2;
  }
  const output = smooth(anglesOf(trace(seed, 2 * LEAD_IN_MS, truth)));
  const index = output.findIndex((value) => value >= share * degrees);
  const [before = NaN, after = NaN] = [output[index - 1], output[index]];
  const passedAtMs = (index - (after - share * degrees) / (after - before)) * PERIOD_MS;
  return passedAtMs - LEAD_IN_MS - (durationMs * Math.acos(1 - 2 * share)) / Math.PI;
}

/** Every tilt action of the whole pipeline, with default settings, for a box that lies level. */
export function actionsAtRest(seed: number, durationMs: number): (Tilt & { atMs: number })[] {
  const tilts: (Tilt & { atMs: number })[] = [];
  let atMs = 0;
  const pipeline = createTiltPipeline(
    resolveBox(DEFAULT_CONFIG, null, []).bridge.tilt,
    {
      emit: (action) => action.type === 'tilt' && tilts.push({ x: action.x, y: action.y, atMs }),
      sensorsChanged: () => undefined,
    },
    () => atMs,
  );
  for (const milliG of trace(seed, durationMs, () => 0)) {
    pipeline.sample({ kind: 'acceleration', device: 'trace', sensor: 'trace', player: 1, milliG });
    atMs += PERIOD_MS;
  }
  const whileSampling = [...tilts];
  pipeline.drop('trace');
  return whileSampling;
}
