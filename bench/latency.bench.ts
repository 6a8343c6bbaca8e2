// From bytes written to the pseudo-terminal to the end of the frame that shows the whole answer.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { launchChromium } from '../e2e/rigs/browser.ts';
import type { Pty } from '../e2e/rigs/pty.ts';
import { GARBAGE_SWITCH } from '../electron/shells/child.ts';
import { withBarePage } from './page/bare.ts';
import { dropInGames, MANY_GAMES } from '../e2e/rigs/many-games.ts';
import { PROBE_SCRIPT } from './page/probe.ts';
import { keepPlaying, MENU, PLAYED, type Scene, withScene } from './page/scenes.ts';
import { type Bench, isChosen, mean, percentile, printTable, verdict } from './report.ts';

const SIZE = { width: 1280, height: 720 };
const FRAME_MS = 1000 / 60;
const TARGET_RATIO = 1.1;
const FOLLOW_MS = 90;
/** In these, nothing but the press changes the words on screen, so a change that comes late is a part of its answer. */
const BOARDS = /2048|Connect 4/;

interface Timed {
  scene: Scene;
  count: number;
  followMs: number;
  prepareData?(dataDir: string): void;
}

/** Spreads its results evenly between 0 and 1, so that a few dozen give as steady a mean as many hundred random ones. */
const evenly = (index: number, step: number): number => (index * step) % 1;

/** Presses come 0.15 to 0.7 s apart: some on a game's cover, some as its demo starts, and some while it plays. */
const BROWSING: Scene = { ...MENU, beforeTiming: (_, sent) => sleep(550 * evenly(sent, Math.SQRT2)) };

const TIMED: Timed[] = [
  { scene: BROWSING, count: 80, followMs: FOLLOW_MS },
  {
    scene: { ...BROWSING, name: `menu, ${MANY_GAMES} dropped-in games`, enter: () => sleep(1500) },
    count: 32,
    followMs: FOLLOW_MS,
    prepareData: dropInGames,
  },
  ...PLAYED.map((scene) => ({ scene, count: 32, followMs: BOARDS.test(scene.name) ? FOLLOW_MS : 0 })),
];

export const nowMs = (): number => performance.timeOrigin + performance.now();

/** How far the page's clock is ahead of ours, from the quickest of several round trips. */
export async function clockOffsetMs(page: Page): Promise<number> {
  let best = { tripMs: Infinity, offsetMs: 0 };
  for (let trip = 0; trip < 60; trip++) {
    const sentMs = nowMs();
    const pageMs = await page.evaluate(() => performance.timeOrigin + performance.now());
    const tripMs = nowMs() - sentMs;
    if (tripMs < best.tripMs) best = { tripMs, offsetMs: pageMs - sentMs - tripMs / 2 };
  }
  return best.offsetMs;
}

async function sample(
  { page, pty }: { page: Page; pty: Pty },
  { input, shownBy }: Pick<Scene, 'input' | 'shownBy'>,
  { count, followMs }: Pick<Timed, 'count' | 'followMs'>,
  prepare?: (sent: number) => Promise<void>,
): Promise<number[]> {
  const offsetMs = await clockOffsetMs(page);
  const samples: number[] = [];
  for (let sent = 0; samples.length < count; sent++) {
    if (sent > 5 * count) throw new Error('Most inputs changed nothing on screen.');
    await prepare?.(sent);
    const frameMs = await page.evaluate(
      async (wanted) => {
        window.probe.next(wanted.shownBy, wanted.followMs);
        return performance.timeOrigin + (await new Promise<number>(requestAnimationFrame));
      },
      { shownBy, followMs },
    );
    const shown = page.evaluate(() => window.probe.shownAtMs);
    // A person's press falls anywhere within a frame, so the presses cover all of one.
    const sinceFrameMs = nowMs() + offsetMs - frameMs;
    const frames =
      Math.ceil(sinceFrameMs / FRAME_MS) + (followMs > 0 ? 2 : 5) + evenly(sent, (1 + Math.sqrt(5)) / 2);
    await sleep(frames * FRAME_MS - sinceFrameMs);
    const sentMs = nowMs();
    pty.write(`${input(sent).join('\n')}\n`);
    const shownMs = await shown;
    if (shownMs !== null) samples.push(shownMs - offsetMs - sentMs);
  }
  return samples;
}

const bench: Bench = async ({ full, only }) => {
  const times = full ? 5 : 1;
  const browser = await launchChromium([GARBAGE_SWITCH]);
  const line = { input: () => ['BTN a 1'], shownBy: 'canvas' as const };
  const bareSamples = (): Promise<number[]> =>
    withBarePage(browser, SIZE, (fed) => sample(fed, line, { count: 48 * times, followMs: 0 }), PROBE_SCRIPT);

  // The bare page is timed before and after, since a computer's speed drifts.
  const bare = await bareSamples();
  const results = new Map([['bare page', bare]]);
  for (const { scene, count, followMs, prepareData } of TIMED.filter((each) =>
    isChosen(each.scene.name, only),
  )) {
    const options = {
      size: SIZE,
      prepareData,
      preparePage: (page: Page) => page.addInitScript(PROBE_SCRIPT),
    };
    const samples = await withScene(browser, scene, options, (kiosk) =>
      sample(kiosk, scene, { count: count * times, followMs }, async (sent) => {
        await scene.beforeTiming?.(kiosk, sent);
        await keepPlaying(kiosk, scene);
      }),
    );
    results.set(scene.name, samples);
  }
  bare.push(...(await bareSamples()));
  await browser.close();

  printTable(
    'Input to frame at 1280x720',
    [...results].map(([input, samples]) => ({
      input,
      inputs: samples.length,
      'mean, ms': mean(samples).toFixed(1),
      'against bare': `${(mean(samples) / mean(bare)).toFixed(2)}x`,
      'median, ms': percentile(samples, 50).toFixed(1),
      '99th percentile, ms': percentile(samples, 99).toFixed(1),
      [`at most ${TARGET_RATIO}x`]:
        samples === bare ? '' : verdict(mean(samples) <= TARGET_RATIO * mean(bare)),
      '99th within a frame of bare':
        samples === bare ? '' : verdict(percentile(samples, 99) <= percentile(bare, 99) + FRAME_MS),
    })),
  );
};

export default bench;
