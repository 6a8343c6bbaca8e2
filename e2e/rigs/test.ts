import { type Browser, test as base, expect } from '@playwright/test';
import { launchChromium } from './browser.ts';
import { economical } from './economy.ts';
import { electronShell } from './electron.ts';
import { type Kiosk, type KioskOptions, startKiosk } from './kiosk.ts';
import { chromiumShell } from './shell.ts';

interface BootOptions extends KioskOptions {
  /** Draws every frame and plays the music, which a test does not by default. */
  isInFull?: boolean;
}

/** `boot` starts a kiosk for this test. The test fails if the page throws, unless it empties `kiosk.errors`. */
export const test = base.extend<{ boot(options?: BootOptions): Promise<Kiosk> }, { chromium: Browser }>({
  chromium: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const browser = await launchChromium();
      await provide(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  async boot({ chromium }, provide, testInfo) {
    const shell = testInfo.project.name === 'electron' ? electronShell : chromiumShell(chromium);
    const kiosks: Kiosk[] = [];
    await provide(async (options = {}) => {
      const kiosk = await startKiosk(shell, options.isInFull ? options : economical(options));
      kiosks.push(kiosk);
      return kiosk;
    });
    for (const kiosk of kiosks) await kiosk.close();
    expect(kiosks.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export { expect };
