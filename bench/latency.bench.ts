// From bytes written to the pseudo-terminal to the end of the frame that shows them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { createRandom } from '../apps/kit/random.ts';
import { launchChromium } from '../e2e/rigs/browser.ts';
import type { Pty } from '../e2e/rigs/pty.ts';
import { withBarePage } from './page/bare.ts';
import { keepPlaying, MENU, PLAYED, type Scene, withScene } from './page/scenes.ts';
import { type Bench, mean, percentile, printTable, verdict } from './report.ts';

const SIZE = { width: 1280, height: 720 };
const FRAME_MS = 1000 / 60;
const TARGET_RATIO = 1.1;

interface Probe {
  /** Resolves to the time at which the next input's frame was done; null if the input changed nothing. */
  next(shownBy: Scene['shownBy']): void;
  shownAtMs: Promise<number | null>;
  /** Whether this message from the host is the input that is being timed. */
  isTimed(message: string): boolean;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page. A task posted from a frame's callback runs once that frame is laid out and painted. */
function installProbe(): void {
  let onAction: (() => void) | undefined;
  let changes = { document: 0, canvas: 0 };
  new MutationObserver(() => changes.document++).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  const canvas = CanvasRenderingContext2D.prototype as unknown as Record<
    string,
    (...args: unknown[]) => void
  >;
  for (const name of ['drawImage', 'fillRect', 'putImageData']) {
    const draw = canvas[name];
    canvas[name] = function (...args) {
      changes.canvas++;
      draw?.apply(this, args);
    };
  }
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener(
        'message',
        ({ data }: MessageEvent<string>) => window.probe.isTimed(data) && onAction?.(),
      );
    }
  };
  window.probe = {
    shownAtMs: Promise.resolve(null),
    isTimed: (message) => message.includes('"action"'),
    next(shownBy) {
      window.probe.shownAtMs = new Promise((resolve) => {
        function awaitFrame(framesLeft: number): void {
          requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => {
              if (changes[shownBy] > 0) resolve(performance.timeOrigin + performance.now());
              else if (framesLeft > 0) awaitFrame(framesLeft - 1);
              else resolve(null);
            };
            port2.postMessage(0);
          });
        }
        setTimeout(resolve, 1000, null);
        onAction = () => {
          onAction = undefined;
          changes = { document: 0, canvas: 0 };
          awaitFrame(3);
        };
      });
    },
  };
}

export const PROBE_SCRIPT = `(${installProbe.toString()})();`;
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
  count: number,
  prepare?: (sent: number) => Promise<void>,
): Promise<number[]> {
  const random = createRandom(1);
  const offsetMs = await clockOffsetMs(page);
  const samples: number[] = [];
  for (let sent = 0; samples.length < count; sent++) {
    if (sent > 5 * count) throw new Error('Most inputs changed nothing on screen.');
    await prepare?.(sent);
    await page.evaluate((by) => window.probe.next(by), shownBy);
    const shown = page.evaluate(() => window.probe.shownAtMs);
    // A person's press falls anywhere within a frame.
    await sleep(100 + random.next() * 3 * FRAME_MS);
    const sentMs = nowMs();
    pty.write(`${input(sent).join('\n')}\n`);
    const shownMs = await shown;
    if (shownMs !== null) samples.push(shownMs - offsetMs - sentMs);
  }
  return samples;
}

const bench: Bench = async ({ full }) => {
  const count = full ? 300 : 60;
  const browser = await launchChromium();
  const line = { input: () => ['BTN a 1'], shownBy: 'canvas' as const };
  const bare = await withBarePage(browser, SIZE, (fed) => sample(fed, line, count), PROBE_SCRIPT);
  const row = (input: string, samples: number[]): Record<string, string> => ({
    input,
    'mean, ms': mean(samples).toFixed(1),
    'against bare': `${(mean(samples) / mean(bare)).toFixed(2)}x`,
    'median, ms': percentile(samples, 50).toFixed(1),
    '99th percentile, ms': percentile(samples, 99).toFixed(1),
    target:
      samples === bare
        ? ''
        : verdict(
            mean(samples) <= TARGET_RATIO * mean(bare) &&
              percentile(samples, 99) <= percentile(bare, 99) + FRAME_MS,
          ),
  });
  const rows = [row('bare page', bare)];
  for (const scene of [MENU, ...PLAYED]) {
    const options = { size: SIZE, preparePage: (page: Page) => page.addInitScript(PROBE_SCRIPT) };
    const samples = await withScene(browser, scene, options, (kiosk) =>
      sample(kiosk, scene, count, async (sent) => {
        await scene.beforeTiming?.(kiosk, sent);
        await keepPlaying(kiosk, scene);
      }),
    );
    rows.push(row(scene.name, samples));
  }
  await browser.close();
  printTable(`Input to frame at 1280x720, ${count} inputs each`, rows);
};

export default bench;
