// Makes the pictures of docs/build.md: `npm run build && npx tsx scripts/guide-pictures.ts`.
// The screenshots come from following the guide on a simulated header, so this also checks its steps.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { drawings } from './guide/drawings.ts';
import { followCheapest, followFull } from './guide/follow.ts';
import { switchOn } from './guide/simulated-box.ts';
import { CHEAPEST_BOX, FULL_BOX_EXTRAS } from './guide/wires.ts';
import { sheetOf } from './screenshots/sheet.ts';

const COLUMNS = 2;
const BOXES = [
  { parts: CHEAPEST_BOX, follow: followCheapest },
  { parts: [...CHEAPEST_BOX, ...FULL_BOX_EXTRAS], follow: followFull },
];

for (const [file, drawing] of Object.entries(drawings())) writeFileSync(file, drawing);

const sheets: Record<string, PNG[]> = {};
const browser = await launchChromium();
try {
  for (const { parts, follow } of BOXES) {
    const box = await switchOn(browser, parts);
    await follow(box, async (sheet) => {
      (sheets[sheet] ??= []).push(PNG.sync.read(await box.page.screenshot()));
    }).finally(box.close);
  }
} finally {
  await browser.close();
}
for (const [name, pictures] of Object.entries(sheets))
  writeFileSync(`docs/images/build-${name}.png`, PNG.sync.write(sheetOf(pictures, COLUMNS)));
