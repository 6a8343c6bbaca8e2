import type { Vector } from '../../ipc/devices.ts';

/** Just under the sensor's own 10 ms, since timers run late. */
const TIMER_PERIOD_MS = 9;
/** While INT is working, the timer only stands by. */
const STANDBY_PERIOD_MS = 14;
/** A box that has lain still for this long is read less often, to spare the battery. */
const DOZE_AFTER_MS = 60_000;
const DOZING_PERIOD_MS = 50;
const STILL_WITHIN_MILLI_G = 50;

export interface Pacer {
  /** Resolves when the next sample is due. */
  due(): Promise<void>;
  saw(milliG: Vector): void;
  /** INT went high. It stays high until the sample is read, so one missed edge would be the last. */
  interrupt(): void;
}

/** Decides when to read: at the sensor's interrupt if that comes, and by the clock if it does not. */
export function createPacer(nowMs: () => number): Pacer {
  let anchor: Vector = [0, 0, 0];
  let movedAtMs = nowMs();
  let dueAtMs = nowMs();
  let wake: ((periodMs: number) => void) | undefined;

  const isDozing = (): boolean => nowMs() - movedAtMs > DOZE_AFTER_MS;

  return {
    due: () =>
      new Promise((resolve) => {
        const timer = setTimeout(() => wake?.(TIMER_PERIOD_MS), Math.max(0, dueAtMs - nowMs()));
        wake = (periodMs) => {
          clearTimeout(timer);
          wake = undefined;
          dueAtMs = nowMs() + (isDozing() ? DOZING_PERIOD_MS : periodMs);
          resolve();
        };
      }),
    saw(milliG) {
      const moved = Math.hypot(milliG[0] - anchor[0], milliG[1] - anchor[1], milliG[2] - anchor[2]);
      if (moved > STILL_WITHIN_MILLI_G) [anchor, movedAtMs] = [milliG, nowMs()];
    },
    interrupt() {
      if (!isDozing()) wake?.(STANDBY_PERIOD_MS);
    },
  };
}
