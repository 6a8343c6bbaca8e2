// The steps of docs/operator.md, docs/results.md and docs/backup.md, and the menus that other pages show.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { serveHelpers } from '../../e2e/rigs/helpers.ts';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import { layOutPi } from '../../e2e/rigs/pi-files.ts';
import { sampleFair } from '../../e2e/rigs/sample-results.ts';
import { holdForOperator, seedScores } from '../../e2e/rigs/scenes.ts';
import { outcome, saveToStick } from '../../e2e/rigs/stick.ts';
import { resultFiles } from '../../electron/export/results/files.ts';
import { loadTranslator } from '../../electron/system/translator.ts';
import { pick, playPreview, type Scene, withKiosk } from '../pictures/scene.ts';

const CODE = ['up', 'up', 'left', 'right', 'down'] as const;

/** The sticks and the clock need the files and sockets of an installed box. */
async function withInstalledBox(browser: Browser, steps: (kiosk: Kiosk) => Promise<void>): Promise<void> {
  const pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-pi-')));
  pi.plugInScreen('card1-HDMI-A-1', ['1920x1080']);
  const helpers = serveHelpers(pi);
  await withKiosk(browser, { env: pi.env }, steps).finally(() => {
    helpers.close();
    rmSync(pi.root, { recursive: true });
  });
}

export const operator: Scene = (browser, take) =>
  withInstalledBox(browser, async (kiosk) => {
    await holdForOperator(kiosk);
    await take('operator-menu', kiosk.page);
    await kiosk.moveTo('Save results');
    await take('operator-menu', kiosk.page);
    await pick(kiosk, 'Date and time');
    await take('operator-clock', kiosk.page);
    await pick(kiosk, 'Set the date and time');
    await take('operator-clock', kiosk.page);
    await kiosk.press('b', 'b');
    await pick(kiosk, 'Lock code');
    await kiosk.press(...CODE);
    await take('operator-lock', kiosk.page);
    await kiosk.press('a', ...CODE, 'a');
    await kiosk.page.getByText('The lock is on.').waitFor();
    await kiosk.press('b');
    await holdForOperator(kiosk);
    await kiosk.waitForScreen('unlock');
    await kiosk.page.getByText('The lock is on.').waitFor({ state: 'hidden' });
    await kiosk.press(...CODE);
    await take('operator-lock', kiosk.page);
  });

export const stick: Scene = (browser, take) =>
  withInstalledBox(browser, async (kiosk) => {
    await seedScores(kiosk, 'marble', { ZIB: 12040, PIP: 8770, INK: 5120 });
    await holdForOperator(kiosk);
    await pick(kiosk, 'Save results');
    await take('results-save', kiosk.page);
    await saveToStick(kiosk);
    await take('results-save', kiosk.page);
    await kiosk.press('a');
    await pick(kiosk, 'Back up and restore');
    await take('backup-save', kiosk.page);
    await pick(kiosk, 'Back up to USB stick');
    await outcome(kiosk);
    await take('backup-save', kiosk.page);
    await kiosk.press('a');
    await pick(kiosk, 'Restore from USB stick');
    await kiosk.page.getByText('Which backup?').waitFor();
    await take('backup-restore', kiosk.page);
    await pick(kiosk, 'backup-001');
    await kiosk.page.getByText('Restore this?').waitFor();
    await take('backup-restore', kiosk.page);
  });

export const printout: Scene = async (browser, take) => {
  const files = await resultFiles([sampleFair('Summer Fair')], await loadTranslator('en'));
  const page = await browser.newPage({ viewport: { width: 800, height: 1020 }, deviceScaleFactor: 0.7 });
  await page.setContent(String(files['event-1-Summer-Fair.html']));
  await take('printout', page);
  await page.locator('.certificate').first().scrollIntoViewIfNeeded();
  await take('printout', page);
  await page.close();
};

export const menus: Scene = async (browser, take) => {
  await withKiosk(browser, {}, async (kiosk) => {
    await kiosk.page.keyboard.press('ArrowRight');
    await playPreview(kiosk);
    await take('desktop-menu', kiosk.page);
  });
  await withKiosk(browser, {}, async (kiosk) => {
    kiosk.send('HELLO 1 microbit', 'CONTROLS a b', 'ACC 0 0 1000');
    await playPreview(kiosk);
    await take('board-menu', kiosk.page);
  });
  await withKiosk(browser, {}, async (kiosk) => {
    // This is how a board says that its sensor is missing.
    kiosk.send('HELLO 1 Pico');
    const timer = setInterval(() => kiosk.send('ACC 0 0 0'), 20);
    await kiosk.page
      .getByText('cannot find its tilt sensor')
      .waitFor()
      .finally(() => clearInterval(timer));
    await playPreview(kiosk);
    await take('menu-notice', kiosk.page);
  });
};
