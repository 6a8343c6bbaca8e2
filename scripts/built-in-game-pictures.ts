// Takes the pictures of docs/built-in-games.md by following it on a copy of the built project.
import { execSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PNG } from 'pngjs';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { editAsTold, serveAsTold, stepsOf } from '../e2e/rigs/manual.ts';
import { copyProject } from '../e2e/rigs/project-copy.ts';
import { pictureOf, saveSheet } from './pictures/sheet.ts';

const steps = stepsOf('docs/built-in-games.md', 'Start from the example');
const block = (): string => steps.next().blocks[0] ?? '';
const project = copyProject();
execSync(block(), { cwd: project.folder });
project.addListing(block());
const dev = await serveAsTold(block(), project.folder, project.env);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 640, height: 384 } });

  /** Starts the first berry falling, into a bowl that stays where it is. */
  async function pictureInPlay(): Promise<PNG> {
    await page.waitForSelector('[data-screen="playing"]');
    await sleep(1000);
    await page.keyboard.press('ArrowUp');
    return pictureOf(page, 1300);
  }

  await page.goto(`${dev.url}&seed=1`);
  await page.getByLabel('No thanks').click();
  await page.keyboard.press('ArrowLeft');
  const menu = await pictureOf(page, 3000);
  await page.keyboard.press('Enter');
  saveSheet('built-in-game', [menu, await pictureInPlay()], 2);

  const reloaded = page.waitForEvent('load');
  editAsTold(steps.next(), project.folder);
  await reloaded;
  saveSheet('built-in-game-green', [await pictureInPlay()], 1);
} finally {
  await Promise.all([browser.close(), dev.stop()]);
  project.remove();
}
