// The moments of a day at the fair that the manual shows.
import { setTimeout as sleep } from 'node:timers/promises';
import { connectFour } from '../../e2e/rigs/fair.ts';
import { stepFrames } from '../../e2e/rigs/frames.ts';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import type { EventRules } from '../../electron/ipc/event.ts';
import { PICTURE_NAMES } from '../../electron/ipc/pictures.ts';
import type { Scene } from './scenes.ts';

const TURN_SECONDS = 30;
const ENTRANTS = 13;

export const turn: Scene = async (kiosk, take) => {
  const rules: EventRules = {
    name: 'Summer Fair',
    turnSeconds: TURN_SECONDS,
    prizes: { 2048: [200, 600, 2000] },
  };
  await kiosk.tell({ type: 'startEvent', event: 'fair', rules });
  await kiosk.page.locator('.event-name').waitFor();
  for (let at = 0; at < 41; at++) {
    const score = 60 * (at + 1);
    await kiosk.tell({ type: 'score', game: '2048', event: 'fair', runId: `run${at}`, score });
  }
  await kiosk.play('2048');
  for (let round = 0; round < 30; round++) await kiosk.press('left', 'down', 'right', 'down');
  await stepFrames(kiosk.page, 18 * 60);
  await take();
  await stepFrames(kiosk.page, (TURN_SECONDS - 18) * 60);
  await kiosk.waitForGameOver();
  await kiosk.pick('Sign my score');
  await kiosk.press('right', 'right', 'right');
  await take();
  await kiosk.press('a');
  await kiosk.page.locator('.ticket-number').waitFor();
  await sleep(1000);
  await take();
};

async function playMatch(kiosk: Kiosk, winner: 1 | 2): Promise<void> {
  await sleep(1500);
  await kiosk.press('a');
  await kiosk.waitForScreen('playing');
  await sleep(500);
  await kiosk.press(...connectFour(winner));
  await kiosk.waitForGameOver();
  await kiosk.press('a');
  await kiosk.waitForScreen('tournament');
}

export const knockout: Scene = async (kiosk, take) => {
  const entrants = Array.from({ length: ENTRANTS }, (_, at) => ({
    initials: String(at + 1).padStart(3, '0'),
    picture: PICTURE_NAMES[at % PICTURE_NAMES.length],
  }));
  const plan = { id: 'cup', game: 'connect4', tries: 1, turnSeconds: null, seed: 1, entrants };
  await kiosk.tell({ type: 'startTournament', plan: { ...plan, format: 'knockout' } });
  await kiosk.waitForScreen('tournament');
  for (let match = 1; match < ENTRANTS; match++) {
    await playMatch(kiosk, match % 3 === 0 ? 2 : 1);
    if (match === 7) await take();
  }
  await sleep(4000);
  await take();
};
