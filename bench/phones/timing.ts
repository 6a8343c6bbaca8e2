// Times one input to its frame, whether it comes down the serial line or from a phone's page.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { createRandom } from '../../apps/kit/random.ts';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import { clockOffsetMs, nowMs } from '../latency.bench.ts';
import type { Scene } from '../page/scenes.ts';

/** Waits this long, makes the n-th input, and gives the time at which it did. */
export type Sender = (afterMs: number, count: number) => Promise<number>;

export type Input = 'press' | 'tilt';

const HOLD_MS = 60;
const SETTLE_MS = 100;

/** The box tilts as player 3, so that it does not take the controls from the phones in seats 1 and 2. */
export function bySerial(kiosk: Kiosk, input: Input): Sender {
  return async (afterMs, count) => {
    await sleep(afterMs);
    const sentMs = nowMs();
    kiosk.send(input === 'press' ? 'BTN right 1' : `ACC ${count % 2 === 0 ? 140 : -140} 0 990 3`);
    await sleep(HOLD_MS);
    if (input === 'press') kiosk.send('BTN right 0');
    return sentMs;
  };
}

/** Runs in the phone's page. The clock starts at the event that the browser would send it. */
function fire([afterMs, holdMs, gamma]: [number, number, number | undefined]): Promise<number> {
  return new Promise((resolve) =>
    setTimeout(() => {
      const atMs = performance.timeOrigin + performance.now();
      const button = document.querySelector('[data-control="right"]');
      if (gamma !== undefined)
        dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 0, gamma }));
      else button?.dispatchEvent(new PointerEvent('pointerdown'));
      setTimeout(() => {
        button?.dispatchEvent(new PointerEvent('pointerup'));
        resolve(atMs);
      }, holdMs);
    }, afterMs),
  );
}

export async function byPhone(page: Page, input: Input): Promise<Sender> {
  const offsetMs = await clockOffsetMs(page);
  return async (afterMs, count) => {
    const gamma = input === 'tilt' ? (count % 2 === 0 ? 8 : -8) : undefined;
    return (
      (await page.evaluate<number, Parameters<typeof fire>[0]>(fire, [afterMs, HOLD_MS, gamma])) - offsetMs
    );
  };
}

/** Gives a function that times one input. Its result is empty if nothing changed on screen. */
export async function createTimer(
  { page }: Kiosk,
  shownBy: Scene['shownBy'],
): Promise<(send: Sender, count: number) => Promise<number[]>> {
  const offsetMs = await clockOffsetMs(page);
  const random = createRandom(1);
  return async (send, count) => {
    // A release, or the serial filter as it settles, must not pass for this input.
    await sleep(SETTLE_MS);
    await page.evaluate((by) => window.probe.next(by), shownBy);
    // A person's press falls anywhere within a frame.
    const [shownMs, sentMs] = await Promise.all([
      page.evaluate(() => window.probe.shownAtMs),
      send(50 + random.next() * 50, count),
    ]);
    // A frame from before the input was caused by something else.
    return shownMs === null || shownMs - offsetMs < sentMs ? [] : [shownMs - offsetMs - sentMs];
  };
}
