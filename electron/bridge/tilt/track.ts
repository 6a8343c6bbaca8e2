import type { Tilt } from '../../../firmware-protocol/action.ts';
import type { TiltReading, Vector } from '../../ipc/devices.ts';
import { tiltDegrees } from '../../ipc/mounting.ts';
import type { TiltSetting } from '../../ipc/setup.ts';
import { add, scale, size, subtract } from '../../ipc/vector.ts';
import { type Filter, startFilter, stepFilter } from './filter.ts';

/** A pose is the mean of the samples of about this long. */
const POSE_MS = 150;
/** About nine degrees. A sample further from the mean than this starts a new pose. */
const SAME_POSE_MILLI_G = 150;

/** Follows one sensor, and turns its samples into smooth angles. */
export interface Track {
  sample(reading: TiltReading, atMs: number, setting: TiltSetting): Tilt;
  /** Gives the angles of the last sample as it stands, and starts the smoothing afresh. */
  settle(setting: TiltSetting): Tilt;
  /** How the sensor is being held, with the noise averaged out. */
  pose(): Vector;
}

export function createTrack(): Track {
  let last: Vector = [0, 0, 0];
  let pose = last;
  let lastAtMs = 0;
  let filter: Filter | undefined;

  return {
    sample({ milliG }, atMs, { mounting, neutral }) {
      const elapsedMs = atMs - lastAtMs;
      [last, lastAtMs] = [milliG, atMs];
      const change = subtract(milliG, pose);
      const isSamePose = filter && size(change) < SAME_POSE_MILLI_G;
      pose = isSamePose ? add(pose, scale(change, Math.min(1, elapsedMs / POSE_MS))) : milliG;
      const degrees = tiltDegrees(milliG, mounting, neutral);
      filter = filter ? stepFilter(filter, degrees, elapsedMs) : startFilter(degrees);
      return filter.degrees;
    },
    settle({ mounting, neutral }) {
      filter = undefined;
      pose = last;
      return tiltDegrees(last, mounting, neutral);
    },
    pose: () => pose,
  };
}
