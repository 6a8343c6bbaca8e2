// Takes the manual's screenshots from the built product: `npm run build && npx tsx scripts/screenshots.ts [set ...]`.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { LEVEL_COUNT } from '../apps/marble/levels/index.ts';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { holdFrames } from '../e2e/rigs/frames.ts';
import { type KioskOptions, startKiosk } from '../e2e/rigs/kiosk.ts';
import { preparePage } from '../e2e/rigs/setup.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';
import * as boards from './screenshots/board-scenes.ts';
import { deleteScore, firstGame, languages } from './screenshots/first-game.ts';
import * as scenes from './screenshots/scenes.ts';
import { inputTest, wizard } from './screenshots/setup-scenes.ts';
import { sheetOf } from './screenshots/sheet.ts';

const SIZE = { width: 640, height: 384 };

/** Each scene has a kiosk of its own. */
const SETS: Record<string, scenes.Scene[]> = {
  marble: [6, 9, 17, 23, 30, 33].map((level) => scenes.marble(level)),
  'marble-trial': [scenes.levelList(9)],
  'marble-own-list': [scenes.levelList(LEVEL_COUNT)],
  'marble-own-level': [scenes.marble(LEVEL_COUNT)],
  adventure: [scenes.climb(260, 900, 1560, 2230, 3060, 3800)],
  sumo: [scenes.sumo(3, 'sumo-join')],
  'jumper-race': [scenes.race],
  flappy: [scenes.flappy],
  2048: [boards.tilesWithHint],
  'p2048-rule': [boards.p2048Rule],
  connect4: [boards.coach],
  play: [firstGame],
  'operator-scores': [deleteScore],
  languages: [languages],
  wizard: [wizard],
  'input-test': [inputTest],
  games: [scenes.menu, scenes.climb(260), scenes.sumo(1), scenes.flappy, boards.tiles, boards.connect4],
};

const OPTIONS: Record<string, KioskOptions> = {
  'marble-own-list': { prepareData: scenes.saveExampleLevel },
  'marble-own-level': { prepareData: scenes.saveExampleLevel },
  wizard: { preparePage },
  'input-test': { preparePage },
};

const named = process.argv.slice(2);
const browser = await launchChromium();
for (const [name, wanted] of Object.entries(SETS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const sheets: Record<string, PNG[]> = {};
  for (const scene of wanted) {
    const kiosk = await startKiosk(chromiumShell(browser), {
      seed: scenes.SEED,
      size: SIZE,
      settings: { preferences: scenes.PREFERENCES },
      preparePage: holdFrames,
      ...OPTIONS[name],
    });
    await kiosk.tell({ type: 'wiring', wiring: { wizard: 'declined' } });
    await scene(kiosk, async (sheet = name) => {
      await sleep(400);
      (sheets[sheet] ??= []).push(PNG.sync.read(await kiosk.page.screenshot()));
    }).finally(kiosk.close);
  }
  for (const [sheet, pictures] of Object.entries(sheets)) {
    const columns = pictures.length === 4 ? 2 : 3;
    writeFileSync(`docs/images/${sheet}.png`, PNG.sync.write(sheetOf(pictures, columns)));
  }
}
await browser.close();
