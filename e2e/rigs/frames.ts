import type { Page } from '@playwright/test';
import { waitFor } from './wait.ts';

declare global {
  interface Window {
    stepFrames(count: number): void;
  }
}

function installStepper(): void {
  let waiting: FrameRequestCallback[] = [];
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.stepFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      nowMs += 1000 / 60;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(nowMs);
    }
  };
}

/**
 * A kiosk's `preparePage`. The page then gets frames only from `stepFrames`, one tick each, so that a
 * real-time game plays the same on any machine. Timers run as usual.
 */
export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript(`(${installStepper.toString()})();`);
}

export function stepFrames(page: Page, count: number): Promise<void> {
  return page.evaluate((frames) => window.stepFrames(frames), count);
}

/** Steps `count` frames at a time until `isDone`, with `before` done ahead of each batch. */
export function stepUntil(
  page: Page,
  count: number,
  isDone: () => unknown,
  before?: () => unknown,
): Promise<void> {
  return waitFor(`the frames to lead to ${isDone.toString()}`, async () => {
    await before?.();
    await stepFrames(page, count);
    return isDone();
  });
}
