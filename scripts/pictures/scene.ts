// A scene is a few steps of the manual, followed on the built product.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { holdFrames, stepFrames, stepUntil } from '../../e2e/rigs/frames.ts';
import { type Kiosk, type KioskOptions, startKiosk } from '../../e2e/rigs/kiosk.ts';
import { chromiumShell } from '../../e2e/rigs/shell.ts';
import { SEPARATE_PRESS_MS } from '../../e2e/rigs/wait.ts';

export const SEED = 3;
export const SIZE = { width: 640, height: 360 };

/** Adds a picture of the page to the sheet of this name. */
export type Take = (sheet: string, page: Page) => Promise<void>;

export type Scene = (browser: Browser, take: Take) => Promise<void>;

/** Runs the steps on a kiosk whose controls are set up, and whose games move only by `stepFrames`. */
export async function withKiosk(
  browser: Browser,
  options: KioskOptions,
  steps: (kiosk: Kiosk) => Promise<void>,
): Promise<void> {
  const kiosk = await startKiosk(chromiumShell(browser), {
    seed: SEED,
    size: SIZE,
    preparePage: holdFrames,
    ...options,
  });
  try {
    await kiosk.tell({ type: 'wiring', wiring: { wizard: 'declined' } });
    await steps(kiosk);
  } finally {
    await kiosk.close();
  }
}

/** Picks each row in turn, at a person's pace. */
export async function pick(kiosk: Kiosk, ...labels: string[]): Promise<void> {
  for (const label of labels) {
    await sleep(SEPARATE_PRESS_MS);
    await kiosk.pick(label);
  }
}

/** Waits until the menu's demo has taken the cover's place, and lets it play for a moment. */
export async function playPreview({ page }: Kiosk): Promise<void> {
  await stepUntil(page, 10, () => page.locator('.menu-cover').isHidden());
  await stepFrames(page, 200);
}
