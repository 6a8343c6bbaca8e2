// Makes the pictures of the manual's build and event pages: `npm run build && npx tsx scripts/guide-pictures.ts [scene ...]`.
// The screenshots come from following the pages, so this also checks their steps. `npm run case` draws the case.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { menus, operator, printout, stick } from './guide/box-scenes.ts';
import { drawings } from './guide/drawings.ts';
import { event, tournament } from './guide/event-scenes.ts';
import { cheapestBox, fullBox } from './guide/follow.ts';
import { lcdPictures } from './guide/lcd-pictures.ts';
import { phones } from './guide/phone-scenes.ts';
import type { Scene } from './guide/scene.ts';
import { sheetOf } from './screenshots/sheet.ts';

const COLUMNS = 2;
/** Long enough for a screen to finish sliding in. */
const SETTLE_MS = 400;
// The two boxes come last, because they put a simulated Pi in this process's environment.
const SCENES: Record<string, Scene> = {
  menus,
  operator,
  event,
  tournament,
  phones,
  stick,
  printout,
  cheapestBox,
  fullBox,
};

const writeSheet = (name: string, pictures: PNG[]): void =>
  writeFileSync(`docs/images/${name}.png`, PNG.sync.write(sheetOf(pictures, COLUMNS)));

const named = process.argv.slice(2);
const isWanted = (name: string): boolean => named.length === 0 || named.includes(name);

for (const [name, drawing] of Object.entries(drawings())) writeFileSync(`docs/images/${name}.svg`, drawing);
if (isWanted('lcd')) writeSheet('uno-lcd', lcdPictures());

const browser = await launchChromium();
try {
  for (const [name, scene] of Object.entries(SCENES)) {
    if (!isWanted(name)) continue;
    const sheets: Record<string, PNG[]> = {};
    await scene(browser, async (sheet, page) => {
      await sleep(SETTLE_MS);
      (sheets[sheet] ??= []).push(PNG.sync.read(await page.screenshot()));
    });
    for (const [sheet, pictures] of Object.entries(sheets)) writeSheet(sheet, pictures);
    console.log(`${name}: ${Object.keys(sheets).join(', ')}`);
  }
} finally {
  await browser.close();
}
