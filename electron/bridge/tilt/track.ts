import type { Tilt } from '../../../firmware-protocol/action.ts';
import type { TiltReading, Vector } from '../../ipc/devices.ts';
import { tiltDegrees } from '../../ipc/mounting.ts';
import type { TiltSetting } from '../../ipc/setup.ts';
import { mix, size, subtract } from '../../ipc/vector.ts';
import { type Filter, startFilter, stepFilter } from './filter.ts';
import { createFusion, type Fusion } from './fusion.ts';
import { LEVEL } from './scale.ts';

/** A pose is the mean of the samples of about this long. */
const POSE_MS = 150;
/** About nine degrees. A sample further from the mean than this starts a new pose. */
const SAME_POSE_MILLI_G = 150;
/** Turn rates that come further apart than this miss too much of a quick move. */
const LONGEST_GYRO_PERIOD_MS = 60;

type Calibration = Pick<TiltSetting, 'mounting' | 'neutral'>;

/** Follows one sensor, and turns its samples into smooth angles: with its gyroscope if it has one. */
export interface Track {
  sample(sample: Pick<TiltReading, 'milliG' | 'turnRate'>, atMs: number, calibration: Calibration): Tilt;
  /** The samples have paused, so the last one counts in full. */
  settle(): void;
  /** The angles of the present pose under a calibration that may have changed. */
  recalibrate(calibration: Calibration): Tilt;
  /** How the sensor is being held, with the noise averaged out. */
  pose(): Vector;
}

/** Serial lines arrive in bunches although they were measured evenly. This spreads a bunch out again. */
function createEvenClock(): { step(elapsedMs: number): number; periodMs(): number } {
  let periodMs = 10;
  let unspentMs = 0;
  return {
    periodMs: () => periodMs,
    step(elapsedMs) {
      periodMs += (elapsedMs - periodMs) / 16;
      unspentMs += elapsedMs;
      const spentMs = Math.min(unspentMs, 1.15 * periodMs);
      unspentMs -= spentMs;
      return spentMs;
    },
  };
}

export function createTrack(): Track {
  const clock = createEvenClock();
  let last: Vector = [0, 0, 0];
  let pose = last;
  /** Unset while the samples pause. */
  let lastAtMs: number | undefined;
  let filter: Filter | undefined;
  let fusion: Fusion | undefined;
  let isFusing = false;

  function settle(): void {
    [pose, lastAtMs, filter, isFusing] = [last, undefined, undefined, false];
  }

  return {
    settle,
    sample({ milliG, turnRate }, atMs, { mounting, neutral }) {
      // No gravity at all means that the sensor has gone, so there is nothing to smooth or to turn.
      if (size(milliG) === 0) {
        last = milliG;
        settle();
        return LEVEL;
      }
      const isFirst = lastAtMs === undefined;
      const elapsedMs = atMs - (lastAtMs ?? atMs);
      const evenMs = isFirst ? 0 : clock.step(elapsedMs);
      [last, lastAtMs] = [milliG, atMs];

      if (turnRate && clock.periodMs() <= LONGEST_GYRO_PERIOD_MS) {
        fusion ??= createFusion(milliG, turnRate);
        if (!isFusing) fusion.restart(milliG);
        [isFusing, filter] = [true, undefined];
        pose = fusion.step(milliG, turnRate, evenMs / 1000);
        return tiltDegrees(pose, mounting, neutral);
      }

      isFusing = false;
      const isSamePose = !isFirst && size(subtract(milliG, pose)) < SAME_POSE_MILLI_G;
      pose = isSamePose ? mix(pose, milliG, Math.min(1, elapsedMs / POSE_MS)) : milliG;
      const degrees = tiltDegrees(milliG, mounting, neutral);
      filter = filter ? stepFilter(filter, degrees, elapsedMs) : startFilter(degrees);
      return filter.degrees;
    },
    recalibrate({ mounting, neutral }) {
      const degrees = tiltDegrees(pose, mounting, neutral);
      if (filter) filter = { ...startFilter(degrees), noise: filter.noise };
      return degrees;
    },
    pose: () => pose,
  };
}
