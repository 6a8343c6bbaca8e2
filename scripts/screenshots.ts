// Takes the manual's screenshots from the built product: `npm run build && npx tsx scripts/screenshots.ts [set ...]`.
import { LEVEL_COUNT } from '../apps/marble/levels/index.ts';
import type { KioskOptions } from '../e2e/rigs/kiosk.ts';
import { preparePage } from '../e2e/rigs/setup.ts';
import { playScenes } from './pictures/play-scenes.ts';
import { type Scene, withKiosk } from './pictures/scene.ts';
import * as boards from './screenshots/board-scenes.ts';
import { deleteScore, firstGame, languages } from './screenshots/first-game.ts';
import * as scenes from './screenshots/scenes.ts';
import { inputTest, wizard } from './screenshots/setup-scenes.ts';

const SIZE = { width: 640, height: 384 };

/** Each scene has a kiosk of its own. */
const SETS: Record<string, scenes.KioskScene[]> = {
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

const sceneOf =
  (name: string, set: scenes.KioskScene[]): Scene =>
  async (browser, take) => {
    const options = { size: SIZE, settings: { preferences: scenes.PREFERENCES }, ...OPTIONS[name] };
    for (const scene of set)
      await withKiosk(browser, options, (kiosk) => scene(kiosk, (sheet = name) => take(sheet, kiosk.page)));
  };

await playScenes(
  Object.fromEntries(Object.entries(SETS).map(([name, set]) => [name, sceneOf(name, set)])),
  (pictures) => (pictures === 4 ? 2 : 3),
);
