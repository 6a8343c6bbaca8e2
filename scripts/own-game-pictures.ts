// Takes the pictures of docs/add-a-game.md by following it: `npm run build && npx tsx scripts/own-game-pictures.ts`.
import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Frame, Page } from '@playwright/test';
import type { PNG } from 'pngjs';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { gameFrame, writeFiles } from '../e2e/rigs/dropped.ts';
import { startKiosk } from '../e2e/rigs/kiosk.ts';
import { makeLaptop } from '../e2e/rigs/laptop.ts';
import { copyAsTold, editAsTold, serveAsTold, stepsOf } from '../e2e/rigs/manual.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';
import { makeStick } from '../e2e/rigs/stick.ts';
import { waitFor } from '../e2e/rigs/wait.ts';
import { pictureOf, saveSheet } from './pictures/sheet.ts';

const PAGE = 'docs/add-a-game.md';
const SIZE = { width: 640, height: 384 };

const browser = await launchChromium();
const { home, env, remove } = makeLaptop();

const picture = (page: Page): Promise<PNG> => pictureOf(page, 1000);
const save = (name: string, ...pictures: PNG[]): void => saveSheet(name, pictures, 3);

/** Plays the game's own steps, steering towards its target, and then stops its timer for the picture. */
function playUntil(game: Page | Frame, goal: string, steer: string): Promise<unknown> {
  return game.evaluate(`while (!(${goal})) { ${steer}; step(); }
    for (let timer = 0; timer < 100; timer++) clearInterval(timer);`);
}
const catchDrops = (game: Page | Frame, count: number): Promise<unknown> =>
  playUntil(game, `score >= ${count} && drop.y > 220`, 'bowl += (drop.x - bowl) / 12');

async function withEditor(): Promise<void> {
  const steps = stepsOf(PAGE, 'Make the game');
  const { names, blocks } = steps.next();
  const [name = '', file = ''] = names;
  const folder = join(home, name);
  writeFiles(folder, { [file]: blocks[0] ?? '' });
  const tab = await browser.newPage({ viewport: { width: 720, height: 500 } });
  await tab.goto(pathToFileURL(join(folder, file)).href);
  await catchDrops(tab, 3);
  save('own-game-browser', await picture(tab));
  steps.next();
  while (steps.left() > 0) editAsTold(steps.next(), folder);

  const stick = makeStick();
  cpSync(folder, join(stick.folder, name), { recursive: true });
  const kiosk = await startKiosk(chromiumShell(browser), { size: SIZE, seed: 1, env: stick.env });
  await kiosk.tell({ type: 'wiring', wiring: { wizard: 'declined' } });
  const screens: PNG[] = [];
  const copying = stepsOf(PAGE, 'Put it on the box');
  copying.next();
  await copyAsTold(kiosk, copying.next(), async () => screens.push(await picture(kiosk.page)));
  save('own-game-stick', ...screens.slice(0, 2), ...screens.slice(-1));
  await kiosk.focus(name);
  const menu = await picture(kiosk.page);
  await kiosk.press('a');
  const frame = await gameFrame(kiosk);
  await kiosk.page.waitForSelector('[data-fitted]');
  await catchDrops(frame, 12);
  const playing = await picture(kiosk.page);
  await frame.evaluate('for (drop = { x: -100, y: 400 }; drop.y > 0; ) step()');
  await kiosk.signScore();
  save('own-game', menu, playing, await pictureOf(kiosk.page, 4000));
  await kiosk.close();
  stick.remove();
}

async function withCommand(): Promise<void> {
  const steps = stepsOf(PAGE, 'Work faster with the tiltbox command');
  const command = (): string => steps.next().blocks[0] ?? '';
  execSync(command(), { cwd: home, env });
  const page = await browser.newPage({ viewport: SIZE });
  const game = (): Frame | undefined => page.frames().find((frame) => frame.url().includes('/games/'));
  let dev = await serveAsTold(command(), home, env);
  await page.goto(`${dev.url}&seed=1`);
  await page.waitForSelector('[data-fitted]');
  await waitFor('the game', () => game()?.evaluate('typeof step === "function"'));
  const roll = 'ball.speedX = (star.x - ball.x) / 30; ball.speedY = (star.y - ball.y) / 30';
  await playUntil(game() as Frame, 'score >= 3 && spikes.every(({ x }) => x > 60 && x < 740)', roll);
  const playing = await picture(page);
  editAsTold(steps.next(), home);
  editAsTold(steps.next(), home);
  await page.waitForSelector('.game-problems');
  const problem = await picture(page);
  await dev.stop();

  dev = await serveAsTold(command(), home, env);
  await page.goto(dev.url);
  await page.waitForSelector('.join-codes');
  save('game-dev', playing, problem, await picture(page));
  await dev.stop();
}

await withEditor();
await withCommand();
await browser.close();
remove();
