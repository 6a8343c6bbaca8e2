// Synthetic sensor traces, and what a filter makes of them. Trace time only: nothing here depends on the CPU.
import { createRandom } from '../apps/kit/random.ts';
import { lowPass } from '../electron/bridge/tilt/filter.ts';
import { createTiltPipeline } from '../electron/bridge/tilt/pipeline.ts';
import { createTrack } from '../electron/bridge/tilt/track.ts';
import { DEFAULT_TILT } from '../electron/config/config.ts';
import { DEFAULT_CONFIG, resolveBox } from '../electron/config/index.ts';
import type { Vector } from '../electron/ipc/devices.ts';
import { tiltDegrees } from '../electron/ipc/mounting.ts';
import type { Tilt } from '../firmware-protocol/action.ts';
import { mean } from './report.ts';

const PERIOD_MS = 10;
/** The standard deviation on each axis. */
const NOISE_MILLI_G = 30;
/** A cheap gyroscope, in degrees a second. Each axis has an offset and a scale error of up to these. */
const GYRO = { noise: 0.3, offset: 20, offsetDriftPerHour: 5, scaleError: 0.03, delayMs: 5 };
/** How long the box lies level before it is moved or measured. */
const LEAD_IN_MS = 5000;

export interface Sample {
  atMs: number;
  milliG: Vector;
  turnRate: Vector;
}

/** Turns samples into the dips of the right side and the far edge, in degrees. */
export type Smoother = (samples: Sample[]) => Tilt[];

export interface Move {
  degrees: number;
  durationMs: number;
}

export const QUICK_TILT: Move = { degrees: 25, durationMs: 150 };
export const SMALL_TILT: Move = { degrees: 10, durationMs: 150 };

interface Motion {
  /** The dip of the right side. */
  degreesAt?(ms: number): number;
  sidewaysMilliGAt?(ms: number): number;
}

function trace(
  seed: number,
  durationMs: number,
  { degreesAt = () => 0, sidewaysMilliGAt = () => 0 }: Motion,
): Sample[] {
  const { next } = createRandom(seed);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
  const upTo = (limit: number): number => limit * (2 * next() - 1);
  const gyroAxis = (): ((rate: number, ms: number) => number) => {
    const [offset, drift, gain] = [
      upTo(GYRO.offset),
      upTo(GYRO.offsetDriftPerHour),
      1 + upTo(GYRO.scaleError),
    ];
    return (rate, ms) => gain * rate + offset + (drift * ms) / 3_600_000 + GYRO.noise * normal();
  };
  const [aboutX, aboutY, aboutZ] = [gyroAxis(), gyroAxis(), gyroAxis()];
  return Array.from({ length: durationMs / PERIOD_MS }, (_, index) => {
    const atMs = index * PERIOD_MS;
    const angle = (degreesAt(atMs) * Math.PI) / 180;
    const rate = 1000 * (degreesAt(atMs - GYRO.delayMs + 0.5) - degreesAt(atMs - GYRO.delayMs - 0.5));
    const noisy = (milliG: number): number => milliG + NOISE_MILLI_G * normal();
    return {
      atMs,
      milliG: [
        noisy(sidewaysMilliGAt(atMs) - 1000 * Math.sin(angle)),
        noisy(0),
        noisy(1000 * Math.cos(angle)),
      ],
      turnRate: [aboutX(0, atMs), aboutY(rate, atMs), aboutZ(0, atMs)],
    };
  });
}

export const withGyro: Smoother = (samples) => {
  const track = createTrack();
  return samples.map((sample) => track.sample(sample, sample.atMs, DEFAULT_TILT));
};

export const withoutGyro: Smoother = (samples) => {
  const track = createTrack();
  return samples.map(({ milliG, atMs }) => track.sample({ milliG }, atMs, DEFAULT_TILT));
};

export function plain(cutoffHz: number): Smoother {
  return (samples) => {
    let value = { x: 0, y: 0 };
    return samples.map(
      ({ milliG }) =>
        (value = lowPass(value, tiltDegrees(milliG, DEFAULT_TILT.mounting, null), cutoffHz, PERIOD_MS)),
    );
  };
}

/** The dip of the right side that comes out, from the end of the lead-in. `motion` starts then. */
function outputOf(smooth: Smoother, seed: number, durationMs: number, motion: Motion = {}): number[] {
  const later = (at?: (ms: number) => number) => (ms: number) =>
    at && ms > LEAD_IN_MS ? at(ms - LEAD_IN_MS) : 0;
  const delayed = { degreesAt: later(motion.degreesAt), sidewaysMilliGAt: later(motion.sidewaysMilliGAt) };
  return smooth(trace(seed, LEAD_IN_MS + durationMs, delayed))
    .slice(LEAD_IN_MS / PERIOD_MS)
    .map(({ x }) => x);
}

export const rootMeanSquare = (values: number[]): number =>
  Math.sqrt(mean(values.map((value) => value ** 2)));

/** The root mean square of what comes out while the box lies level. */
export function jitterDegrees(smooth: Smoother, seed: number): number {
  return rootMeanSquare(outputOf(smooth, seed, 120_000));
}

/** The cutoff at which a plain low-pass jitters as much as the filter for sensors with no gyroscope. */
export function cutoffOfEqualJitter(seed: number): number {
  const target = jitterDegrees(withoutGyro, seed);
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
  const degreesAt = (ms: number): number =>
    (degrees * (1 - Math.cos(Math.PI * Math.min(1, ms / durationMs)))) / 2;
  const output = outputOf(smooth, seed, 3000, { degreesAt });
  const index = output.findIndex((value) => value >= share * degrees);
  const [before = NaN, after = NaN] = [output[index - 1], output[index]];
  const passedAtMs = (index - (after - share * degrees) / (after - before)) * PERIOD_MS;
  return passedAtMs - (durationMs * Math.acos(1 - 2 * share)) / Math.PI;
}

/** The largest tilt that comes out while a level box is shaken from side to side at 0.5 g for five seconds. */
export function falseTiltDegrees(smooth: Smoother, hertz: number, seed: number): number {
  const sidewaysMilliGAt = (ms: number): number => 500 * Math.sin((2 * Math.PI * hertz * ms) / 1000);
  return Math.max(...outputOf(smooth, seed, 5000, { sidewaysMilliGAt }).map(Math.abs));
}

/** How far from level the output lies in the last minute, after the box has been tipped to and fro until then. */
export function driftDegrees(smooth: Smoother, seed: number, durationMs: number): number {
  const restMs = 60_000;
  const degreesAt = (ms: number): number =>
    ms < durationMs - restMs ? 25 * Math.sin((Math.PI * ms) / 1000) : 0;
  return Math.abs(mean(outputOf(smooth, seed, durationMs, { degreesAt }).slice(-restMs / PERIOD_MS)));
}

/** Every tilt action of the whole pipeline, with default settings, for a box that lies level. */
export function actionsAtRest(
  seed: number,
  durationMs: number,
  hasGyro: boolean,
): (Tilt & { atMs: number })[] {
  const tilts: (Tilt & { atMs: number })[] = [];
  let nowMs = 0;
  const pipeline = createTiltPipeline(
    resolveBox(DEFAULT_CONFIG, null, []).bridge.tilt,
    {
      emit: (action) => action.type === 'tilt' && tilts.push({ x: action.x, y: action.y, atMs: nowMs }),
      sensorsChanged: () => undefined,
    },
    () => nowMs,
  );
  const source = { kind: 'acceleration', device: 'trace', sensor: 'trace', player: 1 } as const;
  for (const { atMs, milliG, turnRate } of trace(seed, durationMs, {})) {
    nowMs = atMs;
    pipeline.sample({ ...source, milliG, ...(hasGyro && { turnRate }) });
  }
  const whileSampling = [...tilts];
  pipeline.drop('trace');
  return whileSampling;
}
