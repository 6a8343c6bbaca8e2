// Script and layout in each frame with the processor throttled, and painting at full size. It takes five minutes.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { launchChromium } from '../e2e/rigs/browser.ts';
import type { Kiosk } from '../e2e/rigs/kiosk.ts';
import { GARBAGE_SWITCH } from '../electron/shells/child.ts';
import { withBarePage } from './page/bare.ts';
import { keepPlaying, MENU, PLAYED, type Scene, THINKING, withScene } from './page/scenes.ts';
import { type FrameWork, MARKS, type Painting, painting, scriptAndLayout, TIMELINE } from './page/trace.ts';
import { type Bench, isChosen, percentile, printTable, verdict } from './report.ts';

const SMALL = { width: 1280, height: 720 };
const LARGE = { width: 1920, height: 1080 };
const THROTTLE = 4;
const BUDGET_MS = 8;
/** A brisk player. */
const INPUT_EVERY_MS = 480;
/** On the menu, each game's preview gets the time to start and play. */
const BROWSING_EVERY_MS = 1500;

const SCENES = [MENU, ...PLAYED, ...THINKING].filter(({ name }) => name !== 'jumper, stick');

interface Seconds {
  throttled: number;
  large: number;
}

interface Watched {
  missedPercent: number;
  seconds: number;
  /** The canvas's share of the screen's pixels under it, at the end. */
  resolution: number;
}

interface Measured {
  scene: string;
  throttled: Watched & { frames: FrameWork[] };
  large: Watched & Painting;
}

async function playFor(kiosk: Kiosk, scene: Scene, seconds: number): Promise<void> {
  const endMs = performance.now() + seconds * 1000;
  await keepPlaying(kiosk, scene);
  for (let count = 0; performance.now() < endMs; count++) {
    await keepPlaying(kiosk, scene);
    kiosk.send(...scene.input(count));
    await sleep(
      Math.min(Math.max(0, endMs - performance.now()), scene === MENU ? BROWSING_EVERY_MS : INPUT_EVERY_MS),
    );
  }
}

/** Runs in the page: counts the display's frames that never came, and marks each change of screen in the trace. */
function watch({ seconds, marks }: { seconds: number; marks: typeof MARKS }): Promise<Watched> {
  const { dataset } = document.body;
  const { screen } = dataset;
  const observer = new MutationObserver(() =>
    console.timeStamp(dataset.screen === screen ? marks.back : marks.left),
  );
  observer.observe(document.body, { attributeFilter: ['data-screen'] });
  return new Promise((resolve) => {
    let [lastMs, due, missed] = [0, 0, 0];
    const endMs = performance.now() + seconds * 1000;
    requestAnimationFrame(function frame(nowMs) {
      if (lastMs > 0 && dataset.screen === screen) {
        const frames = Math.max(1, Math.round((nowMs - lastMs) / (1000 / 60)));
        due += frames;
        missed += frames - 1;
      }
      lastMs = nowMs;
      if (nowMs < endMs) return void requestAnimationFrame(frame);
      observer.disconnect();
      const canvas = document.querySelector<HTMLCanvasElement>('canvas[data-scaled]');
      const resolution = canvas ? (canvas.width / canvas.clientWidth) ** 2 : 1;
      resolve({ missedPercent: (100 * missed) / due, seconds, resolution });
    });
  });
}

async function measure(
  browser: Browser,
  page: Page,
  scene: string,
  lengths: Seconds,
  play: (seconds: number) => Promise<void>,
): Promise<Measured> {
  async function record(seconds: number, categories: string[]): Promise<[Watched, Buffer]> {
    await play(0);
    await browser.startTracing(page, { categories });
    const [watched] = await Promise.all([page.evaluate(watch, { seconds, marks: MARKS }), play(seconds)]);
    return [watched, await browser.stopTracing()];
  }

  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const [throttled, throttledTrace] = await record(lengths.throttled, TIMELINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.setViewportSize(LARGE);
  // The bare page sizes its canvas only as it loads.
  if (scene.startsWith('bare')) await page.reload();
  await sleep(500);
  const [large, largeTrace] = await record(lengths.large, [...TIMELINE, 'viz']);
  return {
    scene,
    throttled: { ...throttled, frames: scriptAndLayout(throttledTrace) },
    large: { ...large, ...painting(largeTrace) },
  };
}

const asPercent = (share: number): string => `${(100 * share).toFixed(0)}%`;

function workRow({
  scene,
  throttled: { frames, seconds, resolution },
}: Measured): Record<string, string | number> {
  const wall = frames.map(({ wallMs }) => wallMs);
  const thread = frames.map(({ threadMs }) => threadMs);
  const onOneScreen = frames.filter(({ isOnOneScreen }) => isOnOneScreen).map(({ wallMs }) => wallMs);
  return {
    scene,
    frames: frames.length,
    'wall time, median ms': percentile(wall, 50).toFixed(1),
    'wall time, 99th percentile': percentile(wall, 99).toFixed(1),
    [`under ${BUDGET_MS} ms`]: verdict(percentile(wall, 99) < BUDGET_MS),
    'the same, without game over and restarts':
      onOneScreen.length < wall.length ? percentile(onOneScreen, 99).toFixed(1) : '',
    'thread time, 99th percentile': percentile(thread, 99).toFixed(1),
    'frames a second': (frames.length / seconds).toFixed(0),
    'pixels at the end': asPercent(resolution),
  };
}

function paintingRow({ scene, large }: Measured, bare: Measured): Record<string, string> {
  const totalMs = ({ pageMs, tilesMs, compositingMs }: Painting): number => pageMs + tilesMs + compositingMs;
  return {
    scene,
    "page's thread besides script and layout, ms": large.pageMs.toFixed(1),
    "document's tiles, ms": large.tilesMs.toFixed(1),
    'compositing, ms': large.compositingMs.toFixed(1),
    'in all, against bare': `${(totalMs(large) / totalMs(bare.large)).toFixed(1)}x`,
    'frames missed': `${large.missedPercent.toFixed(1)}%`,
    'within bare + 1%': verdict(large.missedPercent <= bare.large.missedPercent + 1),
    'pixels at the end': asPercent(large.resolution),
  };
}

const bench: Bench = async ({ full, only }) => {
  const lengths = full ? { throttled: 48, large: 12 } : { throttled: 12, large: 3 };
  const browser = await launchChromium([GARBAGE_SWITCH]);
  const measureBare = (name: string): Promise<Measured> =>
    withBarePage(browser, SMALL, ({ page }) =>
      measure(browser, page, name, lengths, (seconds) => sleep(seconds * 1000)),
    );

  const bare = await measureBare('bare canvas');
  const all = [bare];
  for (const scene of SCENES.filter(({ name }) => isChosen(name, only))) {
    const measured = await withScene(browser, scene, { size: SMALL }, (kiosk) =>
      measure(browser, kiosk.page, scene.name, lengths, (seconds) => playFor(kiosk, scene, seconds)),
    );
    all.push(measured);
  }
  // The two bare rows show how steady the machine was.
  if (all.length > SCENES.length) all.push(await measureBare('bare canvas, again'));
  await browser.close();

  printTable(
    `Script and layout in a frame, at 1280x720 with music, throttled ${THROTTLE} times; ${lengths.throttled} s each`,
    all.map(workRow),
  );
  printTable(
    `Raster: mean thread time for a frame at 1920x1080, unthrottled; ${lengths.large} s each`,
    all.map((measured) => paintingRow(measured, bare)),
  );
};

export default bench;
