// Takes the manual's sheets of pictures from the built product: `npm run build && npx tsx scripts/screenshots.ts [sheet ...]`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { holdFrames } from '../e2e/rigs/frames.ts';
import { startKiosk } from '../e2e/rigs/kiosk.ts';
import { layOutPi, TELEVISION_4K } from '../e2e/rigs/pi-files.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';
import { knockout, turn } from './screenshots/event-scenes.ts';
import * as scenes from './screenshots/scenes.ts';
import { sheetOf } from './screenshots/sheet.ts';

const SIZE = { width: 640, height: 384 };
const COLUMNS = 3;

const SHEETS: Record<string, scenes.Scene[]> = {
  marble: [6, 9, 17, 23, 30, 33].map((level) => scenes.marble(level)),
  adventure: [scenes.climb(260, 900, 1560, 2230, 3060, 3800)],
  sumo: [scenes.sumo(3)],
  games: [scenes.menu, scenes.climb(260), scenes.sumo(1), scenes.flappy, scenes.tiles, scenes.connect4],
  event: [turn],
  tournament: [knockout],
  'sound-output': [scenes.soundOutput],
};

const pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-pi-')));
pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
const named = process.argv.slice(2);
const browser = await launchChromium();
for (const [name, wanted] of Object.entries(SHEETS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const pictures: PNG[] = [];
  for (const scene of wanted) {
    const kiosk = await startKiosk(chromiumShell(browser), {
      seed: scenes.SEED,
      size: SIZE,
      env: pi.env,
      settings: { preferences: scenes.PREFERENCES },
      preparePage: holdFrames,
    });
    await kiosk.tell({ type: 'wiring', wiring: { wizard: 'declined' } });
    await scene(kiosk, async () => {
      await sleep(400);
      pictures.push(PNG.sync.read(await kiosk.page.screenshot()));
    }).finally(kiosk.close);
  }
  writeFileSync(`docs/images/${name}.png`, PNG.sync.write(sheetOf(pictures, COLUMNS)));
}
await browser.close();
rmSync(pi.root, { recursive: true });
