// Takes the README's picture from the built product: `npm run build && npx tsx scripts/screenshots.ts`.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { type Kiosk, startKiosk } from '../e2e/rigs/kiosk.ts';
import { seedScores } from '../e2e/rigs/scenes.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';

const SIZE = { width: 640, height: 384 };
const COLUMNS = 3;
const GAP = 8;

async function slide(kiosk: Kiosk, rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) await kiosk.press('left', 'down', 'right', 'down');
}

const SCENES: Record<string, (kiosk: Kiosk) => Promise<unknown>> = {
  2048: (kiosk) => slide(kiosk, 45),
  async p2048(kiosk) {
    await slide(kiosk, 20);
    await kiosk.press('ai');
    await sleep(3000);
  },
  async connect4(kiosk) {
    for (const column of [4, 3, 5, 4, 2]) {
      kiosk.send(`COL ${column}`);
      await sleep(1800);
    }
  },
  async jumper(kiosk) {
    kiosk.send('ACC 250 0 970');
    await sleep(650);
  },
  async flappy(kiosk) {
    for (let flap = 0; flap < 4; flap++) await Promise.all([kiosk.press('a'), sleep(flap < 3 ? 530 : 0)]);
  },
};

const browser = await launchChromium();
const kiosk = await startKiosk(chromiumShell(browser), { seed: 3, size: SIZE });
const sheet = new PNG({ width: COLUMNS * (SIZE.width + GAP) - GAP, height: 2 * SIZE.height + GAP });
let taken = 0;

async function take(): Promise<void> {
  await sleep(250);
  const [left, top] = [
    (taken % COLUMNS) * (SIZE.width + GAP),
    Math.floor(taken / COLUMNS) * (SIZE.height + GAP),
  ];
  PNG.bitblt(PNG.sync.read(await kiosk.page.screenshot()), sheet, 0, 0, SIZE.width, SIZE.height, left, top);
  taken++;
}

await kiosk.tell({ type: 'wiring', wiring: { wizard: 'declined' } });
await seedScores(kiosk, 'jumper', { ZIB: 1204, PIP: 877, INK: 512 });
await kiosk.focus('jumper');
await sleep(4000);
await take();
for (const [gameId, scene] of Object.entries(SCENES)) {
  await kiosk.play(gameId);
  await scene(kiosk);
  await take();
  if (taken < 6) await kiosk.press('startstop');
}
writeFileSync('docs/images/games.png', PNG.sync.write(sheet));
await kiosk.close();
await browser.close();
