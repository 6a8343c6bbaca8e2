// The steps of docs/events.md and docs/tournaments.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { connectFour } from '../../e2e/rigs/fair.ts';
import { stepFrames } from '../../e2e/rigs/frames.ts';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import { holdForOperator } from '../../e2e/rigs/scenes.ts';
import type { EventRules } from '../../electron/ipc/event.ts';
import { pick, playPreview, type Scene, withKiosk } from '../pictures/scene.ts';

const TURN_SECONDS = 30;
const ENTRANTS = 13;
const SIGNATURES = ['ZIB', 'PIP', 'INK', 'MOP', 'FIG', 'JAM', 'OWL'];

export const event: Scene = (browser, take) =>
  withKiosk(browser, {}, async (kiosk) => {
    const rules: EventRules = {
      name: 'Summer Fair',
      turnSeconds: TURN_SECONDS,
      prizes: { 2048: [200, 600, 2000] },
    };
    await kiosk.tell({ type: 'startEvent', event: 'fair', rules });
    await kiosk.page.locator('.event-name').waitFor();
    for (let at = 0; at < 41; at++) {
      const result = {
        runId: `run${at}`,
        score: 60 * (at + 1),
        initials: SIGNATURES[at % SIGNATURES.length],
      };
      await kiosk.tell({ type: 'score', game: '2048', event: 'fair', ...result });
    }
    await holdForOperator(kiosk);
    await pick(kiosk, 'Event');
    await take('event-start', kiosk.page);
    await pick(kiosk, 'Name');
    await take('event-start', kiosk.page);
    await kiosk.press('b');
    await pick(kiosk, 'Prizes');
    await kiosk.setRow('Game', '2048');
    await take('event-prizes', kiosk.page);
    await kiosk.press('b', 'b', 'b');
    await kiosk.waitForScreen('menu');
    await kiosk.focus('2048');
    await playPreview(kiosk);
    await take('event-prizes', kiosk.page);

    await kiosk.play('2048');
    for (let round = 0; round < 30; round++) await kiosk.press('left', 'down', 'right', 'down');
    await stepFrames(kiosk.page, 18 * 60);
    await take('event-turn', kiosk.page);
    await stepFrames(kiosk.page, (TURN_SECONDS - 18) * 60);
    await kiosk.waitForGameOver();
    await take('event-turn', kiosk.page);
    await kiosk.pick('Sign my score');
    await kiosk.press('right', 'right', 'right');
    await take('event-turn', kiosk.page);
    await kiosk.press('a');
    await kiosk.page.locator('.ticket-number').waitFor();
    await sleep(1500);
    await take('event-turn', kiosk.page);
    await kiosk.press('a');
    await kiosk.waitForScreen('menu');

    await holdForOperator(kiosk);
    await pick(kiosk, 'Event', 'Event');
    await kiosk.moveTo('Yes, show the podium');
    await take('event-end', kiosk.page);
    await pick(kiosk, 'Yes, show the podium');
    await kiosk.waitForScreen('podium');
    await sleep(3000);
    await take('event-end', kiosk.page);
  });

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

export const tournament: Scene = (browser, take) =>
  withKiosk(browser, {}, async (kiosk) => {
    await holdForOperator(kiosk);
    await pick(kiosk, 'Tournament');
    await kiosk.setRow('Game', 'Connect 4');
    await kiosk.setRow('Entrants', `${ENTRANTS}`);
    await take('tournament-plan', kiosk.page);
    await pick(kiosk, 'Initials and pictures');
    await take('tournament-plan', kiosk.page);
    await kiosk.press('b');
    await pick(kiosk, 'Start the tournament');
    await kiosk.waitForScreen('tournament');
    for (let match = 1; match < ENTRANTS; match++) {
      await playMatch(kiosk, match % 3 === 0 ? 2 : 1);
      if (match !== 7) continue;
      await take('tournament-bracket', kiosk.page);
      await holdForOperator(kiosk);
      await pick(kiosk, 'Tournament');
      await take('tournament-mend', kiosk.page);
      await pick(kiosk, 'Replay a match');
      await take('tournament-mend', kiosk.page);
      await kiosk.press('b');
      await pick(kiosk, 'Show the tournament');
      await kiosk.waitForScreen('tournament');
    }
    await sleep(4000);
    await take('tournament-podium', kiosk.page);
  });
