// Work per frame with the processor throttled, and frames missed at full size.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { launchChromium } from '../e2e/rigs/browser.ts';
import type { Kiosk } from '../e2e/rigs/kiosk.ts';
import { withBarePage } from './page/bare.ts';
import { keepPlaying, PLAYED, type Scene, THINKING, withScene } from './page/scenes.ts';
import { scriptAndLayoutMs } from './page/trace.ts';
import { type Bench, percentile, printTable, verdict } from './report.ts';

const SMALL = { width: 1280, height: 720 };
const LARGE = { width: 1920, height: 1080 };
const THROTTLE = 4;
const BUDGET_MS = 8;
/** A brisk player. */
const INPUT_EVERY_MS = 480;

async function playFor(kiosk: Kiosk, scene: Scene, seconds: number): Promise<void> {
  const endMs = performance.now() + seconds * 1000;
  for (let count = 0; performance.now() < endMs; count++) {
    await keepPlaying(kiosk, scene);
    kiosk.send(...scene.input(count));
    await sleep(INPUT_EVERY_MS);
  }
}

/** Runs in the page: the share of the display's frames that never came, while a game was in play. */
function countMissed(seconds: number): Promise<number> {
  return new Promise((resolve) => {
    let [lastMs, due, missed] = [0, 0, 0];
    const endMs = performance.now() + seconds * 1000;
    requestAnimationFrame(function frame(nowMs) {
      if (lastMs > 0 && (document.body.dataset.screen ?? 'playing') === 'playing') {
        const frames = Math.max(1, Math.round((nowMs - lastMs) / (1000 / 60)));
        due += frames;
        missed += frames - 1;
      }
      lastMs = nowMs;
      if (nowMs < endMs) requestAnimationFrame(frame);
      else resolve((100 * missed) / due);
    });
  });
}

async function throttledWorkMs(
  browser: Browser,
  page: Page,
  play: (keepDrawing: Promise<number>) => Promise<unknown>,
  seconds: number,
): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await play(page.evaluate(countMissed, seconds));
  return scriptAndLayoutMs(await browser.stopTracing());
}

const bench: Bench = async ({ full }) => {
  const seconds = full ? 20 : 6;
  const browser = await launchChromium();
  const bareWork = await withBarePage(browser, SMALL, ({ page }) =>
    throttledWorkMs(browser, page, (done) => done, seconds),
  );
  const bareMissed = await withBarePage(browser, LARGE, ({ page }) => page.evaluate(countMissed, seconds));
  const row = (scene: string, work: number[], missed: number): Record<string, string> => ({
    scene,
    'script and layout, median ms': percentile(work, 50).toFixed(1),
    '99th percentile': percentile(work, 99).toFixed(1),
    [`under ${BUDGET_MS} ms`]: verdict(percentile(work, 99) < BUDGET_MS),
    'frames a second, throttled': (work.length / seconds).toFixed(0),
    'missed at 1920x1080': `${missed.toFixed(1)}%`,
    'within bare + 1%': verdict(missed <= bareMissed + 1),
  });

  const rows = [row('bare canvas', bareWork, bareMissed)];
  for (const scene of [...PLAYED, ...THINKING].filter(({ name }) => name !== 'jumper, stick')) {
    const work = await withScene(browser, scene, { size: SMALL }, (kiosk) =>
      throttledWorkMs(
        browser,
        kiosk.page,
        (done) => Promise.all([done, playFor(kiosk, scene, seconds)]),
        seconds,
      ),
    );
    const [missed] = await withScene(browser, scene, { size: LARGE }, (kiosk) =>
      Promise.all([kiosk.page.evaluate(countMissed, seconds), playFor(kiosk, scene, seconds)]),
    );
    rows.push(row(scene.name, work, missed));
  }
  await browser.close();
  printTable(
    `Frames: work at 1280x720 throttled ${THROTTLE} times, misses unthrottled; ${seconds} s each`,
    rows,
  );
};

export default bench;
