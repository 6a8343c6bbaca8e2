import type { Vector } from '../../../ipc/devices.ts';
import { size, subtract } from '../../../ipc/vector.ts';

/** Just under the sensor's own 10 ms, since timers run late. */
const TIMER_PERIOD_MS = 9;
/** While INT is working, the timer is only a fallback. */
const FALLBACK_PERIOD_MS = 14;
/** A box that has lain still for this long is read less often, to spare the battery. */
const SLOW_AFTER_MS = 60_000;
const SLOW_PERIOD_MS = 50;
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
  let restingAt: Vector = [0, 0, 0];
  let movedAtMs = nowMs();
  let dueAtMs = nowMs();
  let wake: ((periodMs: number) => void) | undefined;

  const isStill = (): boolean => nowMs() - movedAtMs > SLOW_AFTER_MS;

  return {
    due: () =>
      new Promise((resolve) => {
        const timer = setTimeout(() => wake?.(TIMER_PERIOD_MS), Math.max(0, dueAtMs - nowMs()));
        wake = (periodMs) => {
          clearTimeout(timer);
          wake = undefined;
          dueAtMs = nowMs() + (isStill() ? SLOW_PERIOD_MS : periodMs);
          resolve();
        };
      }),
    saw(milliG) {
      const moved = size(subtract(milliG, restingAt));
      if (moved > STILL_WITHIN_MILLI_G) [restingAt, movedAtMs] = [milliG, nowMs()];
    },
    interrupt() {
      if (!isStill()) wake?.(FALLBACK_PERIOD_MS);
    },
  };
}
