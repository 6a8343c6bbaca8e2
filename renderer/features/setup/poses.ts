import type { PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { Vector } from '../../../electron/ipc/devices.ts';

const KEPT_SAMPLES = 20;
/** About six degrees: a sample further from the latest than this belongs to an earlier pose. */
const SAME_POSE_MILLI_G = 100;

/** How one sensor is being held. */
export interface Pose {
  device: string;
  player: PlayerNumber;
  milliG: Vector;
}

export interface Poses {
  add(sample: Pose): void;
  /** Each sensor's present pose, with the noise averaged out. */
  now(): Pose[];
  clear(): void;
}

function steadyMean(samples: Vector[], [x, y, z]: Vector): Vector {
  const near = samples.filter((s) => Math.hypot(s[0] - x, s[1] - y, s[2] - z) <= SAME_POSE_MILLI_G);
  const mean = (axis: 0 | 1 | 2): number =>
    Math.round(near.reduce((sum, s) => sum + s[axis], 0) / near.length);
  return [mean(0), mean(1), mean(2)];
}

export function createPoses(): Poses {
  const tracks = new Map<string, { latest: Pose; samples: Vector[] }>();
  return {
    add(latest) {
      const key = `${latest.player} ${latest.device}`;
      const samples = [...(tracks.get(key)?.samples ?? []), latest.milliG].slice(-KEPT_SAMPLES);
      tracks.set(key, { latest, samples });
    },
    clear: () => tracks.clear(),
    now: () =>
      [...tracks.values()]
        .map(({ latest, samples }) => ({ ...latest, milliG: steadyMean(samples, latest.milliG) }))
        // With no gravity it is falling or dead; far above it, shaken.
        .filter(({ milliG }) => Math.abs(Math.hypot(...milliG) - 1000) < 500),
  };
}
