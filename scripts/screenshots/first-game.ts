// The steps of docs/playing.md, docs/scores.md and docs/languages.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { stepFrames, stepUntil } from '../../e2e/rigs/frames.ts';
import { holdForOperator, seedScores } from '../../e2e/rigs/scenes.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import { playPreview } from '../pictures/scene.ts';
import type { KioskScene } from './scenes.ts';

const SCORES = { ZIB: 1240, PIP: 90, INK: 50 };

export const firstGame: KioskScene = async (kiosk, take) => {
  const { page } = kiosk;
  await seedScores(kiosk, 'marble', SCORES);
  await playPreview(kiosk);
  await take('play-menu');
  await kiosk.press('a');
  await kiosk.waitForScreen('start');
  await stepFrames(page, 30);
  await take('play-start');
  await kiosk.press('a');
  await kiosk.waitForScreen('playing');
  kiosk.send('ACC 0 0 1000');
  await sleep(700);
  await stepFrames(page, 60);
  await take('play-tilt');
  const hasRolled = async (): Promise<boolean> =>
    Number(await page.locator('.marble').getAttribute('data-x')) > 9;
  await stepUntil(page, 10, hasRolled, () => kiosk.send('ACC -350 0 937'));
  await sleep(3000);
  await stepFrames(page, 5);
  await take('play-tilt');
  await kiosk.press('start');
  await take('play-pause');
  await kiosk.pick('Resume');
  await stepUntil(page, 200, async () => (await kiosk.screen()) === 'gameover');
  await kiosk.waitForGameOver();
  await stepFrames(page, 120);
  await take('play-game-over');
  await kiosk.pick('Enter initials');
  for (const letters of [1, 14, 19]) {
    await sleep(500);
    await kiosk.press(...Array<Control>(letters).fill('up'));
    if (letters === 19) await take('play-game-over');
    await kiosk.press('a');
  }
  await kiosk.waitForScreen('scoreboard');
  await sleep(3000);
  await stepFrames(page, 200);
  await take('play-scoreboard');
};

export const deleteScore: KioskScene = async (kiosk, take) => {
  await seedScores(kiosk, 'marble', SCORES);
  await holdForOperator(kiosk);
  await kiosk.pick('Scores');
  await take();
  await kiosk.pick('Marble');
  await take();
};

export const languages: KioskScene = async (kiosk, take) => {
  await seedScores(kiosk, 'marble', SCORES);
  for (let language = 1; language <= 4; language++) {
    await kiosk.press('up');
    await kiosk.waitForScreen('language');
    await kiosk.press('down');
    if (language === 1) await take('language-list');
    await kiosk.press('a');
    await sleep(1200);
    await playPreview(kiosk);
    await take('languages');
  }
};
