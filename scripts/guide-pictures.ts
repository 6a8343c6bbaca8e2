// Makes the pictures of the manual's build and event pages: `npm run build && npx tsx scripts/guide-pictures.ts [scene ...]`.
// The screenshots come from following the pages, so this also checks their steps. `npm run case` draws the case.
import { writeFileSync } from 'node:fs';
import { menus, operator, printout, stick } from './guide/box-scenes.ts';
import { drawings } from './guide/drawings.ts';
import { event, tournament } from './guide/event-scenes.ts';
import { cheapestBox, fullBox } from './guide/follow.ts';
import { lcdPictures } from './guide/lcd-pictures.ts';
import { phones } from './guide/phone-scenes.ts';
import { playScenes } from './pictures/play-scenes.ts';
import type { Scene } from './pictures/scene.ts';
import { saveSheet } from './pictures/sheet.ts';

const COLUMNS = 2;

// The two boxes come last, because they put a simulated Pi in this process's environment.
const SCENES: Record<string, Scene> = {
  lcd: async () => saveSheet('uno-lcd', lcdPictures(), COLUMNS),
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

for (const [name, drawing] of Object.entries(drawings())) writeFileSync(`docs/images/${name}.svg`, drawing);
await playScenes(SCENES, () => COLUMNS);
