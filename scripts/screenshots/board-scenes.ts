// Brings 2048, P2048 and Connect 4 to the moments that the manual shows.
import { setTimeout as sleep } from 'node:timers/promises';
import { stepFrames } from '../../e2e/rigs/frames.ts';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import type { KioskScene } from './scenes.ts';

export const tiles: KioskScene = async (kiosk, take) => {
  await kiosk.play('2048');
  for (let round = 0; round < 45; round++) await kiosk.press('left', 'down', 'right', 'down');
  await stepFrames(kiosk.page, 60);
  await take();
};

async function dropDiscs(kiosk: Kiosk, columns: number[]): Promise<void> {
  for (const column of columns) {
    kiosk.send(`COL ${column}`);
    for (let wait = 0; wait < 4; wait++) await Promise.all([stepFrames(kiosk.page, 40), sleep(450)]);
  }
}

export const connect4: KioskScene = async (kiosk, take) => {
  await kiosk.play('connect4');
  await dropDiscs(kiosk, [4, 3, 5, 4, 2]);
  await take();
};

export const tilesWithHint: KioskScene = async (kiosk, take) => {
  await tiles(kiosk, take);
  await kiosk.press('start');
  await take('2048-help');
  await kiosk.pick('Hint');
  await sleep(2000);
  await stepFrames(kiosk.page, 60);
  await take('2048-help');
};

export const p2048Rule: KioskScene = async (kiosk, take) => {
  await kiosk.play('p2048');
  await stepFrames(kiosk.page, 60);
  await take();
};

export const coach: KioskScene = async (kiosk, take) => {
  await kiosk.focus('connect4');
  await kiosk.press('a');
  await kiosk.waitForScreen('start');
  await take('connect4-start');
  await kiosk.setRow('Level', 'Perfect');
  await kiosk.setRow('Coach', 'On (no score)');
  await kiosk.pick('Play');
  await dropDiscs(kiosk, [4, 4, 4]);
  await sleep(2000);
  await stepFrames(kiosk.page, 20);
  await take();
};
