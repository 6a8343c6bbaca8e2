// The reading loop that every wired sensor shares, whichever bus it is on.
import type { TiltReading } from '../../../ipc/devices.ts';
import { isSame } from '../../driver.ts';
import type { Pacer } from './pacer.ts';

const SAMPLES_PER_CHECK = 50;
/** One spoiled transfer on a long wire is no reason to drop the player's tilt. */
const FAILURES_TO_GIVE_UP = 3;

export type Sample = Pick<TiltReading, 'milliG' | 'turnRate'>;

export interface Sampled {
  read(): Promise<Sample>;
  /** Called before every 50th sample, and after a failure. */
  check?(): Promise<void>;
}

/** Waits, but not once `stop` has fired. The timer is the global one, which tests can run on a fake clock. */
export function pause(ms: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, stop.aborted ? 0 : ms);
    stop.addEventListener('abort', finish);
    function finish(): void {
      clearTimeout(timer);
      stop.removeEventListener('abort', finish);
      resolve();
    }
  });
}

/** Resolves when the sensor has stopped answering, or `stop` has fired. */
export async function keepSampling(
  sensor: Sampled,
  pacer: Pacer,
  stop: AbortSignal,
  onSample: (sample: Sample) => void,
): Promise<void> {
  for (let count = 0, failures = 0; failures < FAILURES_TO_GIVE_UP && !stop.aborted; count++) {
    await pacer.due();
    try {
      if (count % SAMPLES_PER_CHECK === 0 || failures > 0) await sensor.check?.();
      const sample = await sensor.read();
      failures = 0;
      pacer.saw(sample.milliG);
      onSample(sample);
    } catch {
      failures++;
    }
  }
}

/** A job that runs until it is stopped, and is run afresh whenever its config changes. */
export function restartOnChange<Config>(run: (config: Config, stop: AbortSignal) => Promise<void>): {
  configure(config: Config): void;
  close(): Promise<void>;
} {
  let current: { config: Config; stop: AbortController } | undefined;
  let work = Promise.resolve();
  return {
    configure(config) {
      if (isSame(config, current?.config)) return;
      current?.stop.abort();
      const { stop } = (current = { config, stop: new AbortController() });
      work = work.then(() => run(config, stop.signal));
    },
    close() {
      current?.stop.abort();
      return work;
    },
  };
}
