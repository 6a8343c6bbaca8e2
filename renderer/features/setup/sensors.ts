import { createStore, type StoreApi } from 'zustand/vanilla';
import { createListeners } from '../../../apps/kit/listeners.ts';
import type { TiltReading, Vector } from '../../../electron/ipc/devices.ts';

const KEPT_SAMPLES = 20;
/** About six degrees. A sample further than this from the latest was taken before the sensor moved. */
const STILL_MILLI_G = 100;

/** The tilt sensors that have sent readings, and how each is being held. */
export interface Sensors {
  /** Changes only when a sensor comes or goes, or changes its player. */
  list: StoreApi<TiltReading[]>;
  add(reading: TiltReading): void;
  onSample(listener: () => void): () => void;
  /** Each sensor's reading with the noise averaged out. One that is falling, dead or being shaken is left out. */
  steady(): TiltReading[];
  /** Forgets the sensors of all other devices. */
  keepOnly(devices: string[]): void;
}

function steadyMean(samples: Vector[], [x, y, z]: Vector): Vector {
  const near = samples.filter((s) => Math.hypot(s[0] - x, s[1] - y, s[2] - z) <= STILL_MILLI_G);
  const mean = (axis: 0 | 1 | 2): number =>
    Math.round(near.reduce((sum, s) => sum + s[axis], 0) / near.length);
  return [mean(0), mean(1), mean(2)];
}

export function createSensors(): Sensors {
  const tracks = new Map<string, { latest: TiltReading; samples: Vector[] }>();
  const list = createStore((): TiltReading[] => []);
  const listeners = createListeners();
  const relist = (): void =>
    list.setState(
      [...tracks.values()].map(({ latest }) => latest),
      true,
    );

  return {
    list,
    onSample: listeners.add,
    add(latest) {
      const before = tracks.get(latest.sensor);
      tracks.set(latest.sensor, {
        latest,
        samples: [...(before?.samples ?? []), latest.milliG].slice(-KEPT_SAMPLES),
      });
      if (before?.latest.player !== latest.player) relist();
      listeners.emit();
    },
    steady: () =>
      [...tracks.values()]
        .map(({ latest, samples }) => ({ ...latest, milliG: steadyMean(samples, latest.milliG) }))
        .filter(({ milliG }) => Math.abs(Math.hypot(...milliG) - 1000) < 500),
    keepOnly(devices) {
      for (const [sensor, { latest }] of tracks) if (!devices.includes(latest.device)) tracks.delete(sensor);
      relist();
    },
  };
}
