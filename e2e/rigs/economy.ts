// Drawing and making music are most of what a browser test costs, and few tests look at either.
import { writeFileSync } from 'node:fs';
import { settingsSchema } from '../../electron/ipc/settings.ts';
import { settingsFile } from '../../electron/storage/files.ts';
import type { KioskOptions } from './kiosk.ts';

/** With the wait for the next frame, this gives 20 frames a second. Games keep their speed down to 15. */
const FRAME_GAP_MS = 36;

/** Runs in the page. */
function spaceFramesOut(gapMs: number): void {
  if (window !== top) return;
  const nextFrame = window.requestAnimationFrame.bind(window);
  const later = window.setTimeout.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let isAsked = false;
  let drawnAtMs = -Infinity;

  function draw(nowMs: number): void {
    isAsked = false;
    drawnAtMs = performance.now();
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
  }

  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!isAsked) later(() => nextFrame(draw), drawnAtMs + gapMs - performance.now());
    isAsked = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
}

/** The same kiosk with fewer frames, and with no music unless it brings data or a volume of its own. */
export function economical(options: KioskOptions): KioskOptions {
  const quiet = { musicVolume: 0 };
  const data = settingsSchema.parse({ ...quiet, muted: options.settings?.muted });
  return {
    ...options,
    settings: options.settings && { ...quiet, ...options.settings },
    prepareData:
      options.prepareData ??
      ((folder) => {
        for (const path of settingsFile(folder).paths)
          writeFileSync(path, JSON.stringify({ version: 1, counter: 1, data }));
      }),
    async preparePage(page) {
      await page.addInitScript(`(${spaceFramesOut.toString()})(${FRAME_GAP_MS});`);
      await options.preparePage?.(page);
    },
  };
}
