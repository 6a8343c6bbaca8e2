// For the specs in e2e/fit/, which show each screen in every language on the smallest display.
import { expect } from '@playwright/test';
import { ENGLISH, LANGUAGES } from '../../apps/kit/languages.ts';
import type { Kiosk } from './kiosk.ts';
import { findOverflow } from './overflow.ts';
import { waitFor } from './wait.ts';

/** For `boot`. */
export const SMALLEST = { size: { width: 320, height: 240 } };

/** Sets the box's own language, and waits until it is shown. */
export async function speak(kiosk: Kiosk, language: string): Promise<void> {
  await kiosk.tell({ type: 'settings', settings: { language } });
  await waitFor(`the page to be in "${language}"`, () =>
    kiosk.page.evaluate((tag) => document.documentElement.lang === tag, language),
  );
}

/**
 * Shows what is on screen in each language, and fails the test if any text does not fit. It ends in English, so
 * that the test can go on. With SHOTS set to a folder, it saves a picture of each there.
 */
export async function expectToFit(kiosk: Kiosk, scene: string): Promise<void> {
  const faults: string[] = [];
  for (const { tag } of [...LANGUAGES.filter((language) => language !== ENGLISH), ENGLISH]) {
    await speak(kiosk, tag);
    faults.push(...(await kiosk.page.evaluate(findOverflow)).map((fault) => `${tag}: ${fault}`));
    if (process.env.SHOTS) await kiosk.page.screenshot({ path: `${process.env.SHOTS}/${scene}.${tag}.png` });
  }
  expect.soft(faults, scene).toEqual([]);
}
