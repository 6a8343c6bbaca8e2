// Takes docs/images/phones.png from the built product: `npm run build && npx tsx scripts/phones-picture.ts`.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { holdFrames, stepFrames } from '../e2e/rigs/frames.ts';
import { startKiosk } from '../e2e/rigs/kiosk.ts';
import { openPhone, PHONES_ON, scan } from '../e2e/rigs/phone.ts';
import { seedScores } from '../e2e/rigs/scenes.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';

const HEIGHT = 480;
const GAP = 8;

const pictures: PNG[] = [];
async function take(page: Page): Promise<void> {
  await sleep(400);
  pictures.push(PNG.sync.read(await page.screenshot()));
}

const browser = await launchChromium();
const kiosk = await startKiosk(chromiumShell(browser), {
  config: PHONES_ON,
  seed: 3,
  size: { width: 800, height: HEIGHT },
  preparePage: holdFrames,
});
try {
  await kiosk.tell({ type: 'wiring', wiring: { wizard: 'declined' } });
  await seedScores(kiosk, 'sumo', { ZIB: 1240, PIP: 870, INK: 510 });
  await kiosk.focus('sumo');
  const phone = await openPhone(browser, await scan(kiosk.page));
  await phone.page.setViewportSize({ width: 280, height: HEIGHT });
  await stepFrames(kiosk.page, 200);
  await kiosk.page.locator('.invitation[data-step="details"]').waitFor();
  await take(kiosk.page);
  await take(phone.page);
  await phone.join();
  await kiosk.play('sumo');
  await phone.page.locator('[data-paused="false"] .dial').waitFor();
  await phone.turn(-12, 18);
  await take(phone.page);
} finally {
  await kiosk.close();
  await browser.close();
}

const sheet = new PNG({
  width: pictures.reduce((sum, { width }) => sum + width + GAP, -GAP),
  height: HEIGHT,
});
let left = 0;
for (const picture of pictures) {
  PNG.bitblt(picture, sheet, 0, 0, picture.width, HEIGHT, left, 0);
  left += picture.width + GAP;
}
writeFileSync('docs/images/phones.png', PNG.sync.write(sheet));
