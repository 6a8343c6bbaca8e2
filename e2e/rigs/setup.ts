// Helpers for driving the set-up screens.
import { expect, type Locator, type Page } from '@playwright/test';
import type { HostMessage } from '../../electron/ipc/messages.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import type { Kiosk } from './kiosk.ts';

declare global {
  interface Window {
    pads: unknown[];
    polls: number;
    /** The latest tilt that the host has sent for player 1. */
    hostTilt: [number, number];
    /** How many raw accelerations the host has sent. */
    samples: number;
    socket: WebSocket;
  }
}

export interface FakePad {
  id: string;
  mapping: string;
  buttons: { pressed: boolean }[];
  axes: number[];
}

/**
 * The clock is the test's, so that the wizard's waits pass at once and never by accident. Chromium has no
 * way to emulate a pad, so `getGamepads` is a stand-in.
 */
export async function preparePage(page: Page): Promise<void> {
  await page.clock.install();
  await page.addInitScript(() => {
    Object.assign(window, { pads: [], polls: 0, samples: 0 });
    navigator.getGamepads = () => (window.polls++, window.pads as Gamepad[]);
    window.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(url);
        window.socket = this;
        this.addEventListener('message', ({ data }) => {
          const { action, reading } = JSON.parse(data);
          if (action?.type === 'tilt' && action.player === 1) window.hostTilt = [action.x, action.y];
          if (reading?.kind === 'acceleration') window.samples++;
        });
      }
    };
  });
}

export async function stopClock({ page }: Kiosk): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
}

export const heading = ({ page }: Kiosk): Locator => page.locator('.screen h1');
export const focusedGame = ({ page }: Kiosk): Promise<string | null> =>
  page.locator('body').getAttribute('data-game');

export async function waitUntilAsked(kiosk: Kiosk, words: string): Promise<void> {
  for (let seconds = 0; seconds < 90 && (await heading(kiosk).textContent()) !== words; seconds++) {
    await kiosk.page.clock.runFor(1000);
  }
  await expect(heading(kiosk)).toHaveText(words);
}

/** Lets enough time pass that the wizard takes the next press for a new one. */
export const pause = ({ page }: Kiosk): Promise<void> => page.clock.runFor(600);

export async function holdFor(kiosk: Kiosk, ms: number, ...controls: Control[]): Promise<void> {
  for (const control of controls) await kiosk.hold(control);
  await kiosk.page.clock.fastForward(ms);
  for (const control of controls) await kiosk.release(control);
}

/** Sends a reading, and waits until a set-up screen has had it. */
export async function tip({ page, send }: Kiosk, milliG: string): Promise<void> {
  const samples = (): Promise<number> => page.evaluate(() => window.samples);
  const before = await samples();
  send(`ACC ${milliG}`);
  await expect.poll(samples).toBeGreaterThan(before);
}

/** For hardware that a test machine lacks: puts the host's message straight on the page's socket. */
export async function fromHost({ page }: Kiosk, message: HostMessage): Promise<void> {
  await page.evaluate(
    (data) => window.socket.dispatchEvent(new MessageEvent('message', { data })),
    JSON.stringify(message),
  );
}

export async function setPin(kiosk: Kiosk, pin: number, ...levels: boolean[]): Promise<void> {
  for (const pressed of levels) {
    await fromHost(kiosk, { type: 'reading', reading: { kind: 'pin', device: 'gpio', pin, pressed } });
  }
}

export async function setPads({ page }: Kiosk, ...pads: (FakePad | null)[]): Promise<void> {
  await page.evaluate((list) => {
    const isNew = list.some((pad, index) => pad && !window.pads[index]);
    window.pads = list.map((pad, index) => pad && { ...pad, index });
    if (isNew) dispatchEvent(new Event('gamepadconnected'));
  }, pads);
  await page.clock.runFor(20);
}

export async function openFromOperator(kiosk: Kiosk, label: string): Promise<void> {
  await holdFor(kiosk, 3100, 'up', 'b');
  await kiosk.pick(label);
}

/** Taps Skip until the wizard has nothing more to learn and begins its check. */
export async function skipToCheck({ page }: Kiosk): Promise<void> {
  while ((await page.locator('[data-check="false"]').count()) > 0) {
    await page.getByRole('button', { name: 'Skip' }).dispatchEvent('click');
  }
}
