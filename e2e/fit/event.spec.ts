import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PICTURE_NAMES } from '../../electron/ipc/pictures.ts';
import { choose, openOperator, pause, pressFor, waitForResult } from '../rigs/fair.ts';
import { expectToFit, SMALLEST } from '../rigs/fit.ts';
import { allGamesBut, withClock } from '../rigs/scenes.ts';
import { test } from '../rigs/test.ts';

const CONFIG =
  '[serial]\nscan = false\n[event]\nname = "Summer Fair"\nturn_seconds = 6\n[event.prizes]\n2048 = [4, 20000, 100000]\n';
const signatureOf = (at) =>
  at % 2 ? { initials: 'WWW' } : { initials: `0${10 + at}`, picture: PICTURE_NAMES[at % 12] };

test('the screens of events and tournaments fit in every language', async ({ boot }) => {
  const settings = { muted: true, reducedMotion: true, hiddenGames: allGamesBut('2048', 'connect4') };
  const kiosk = await boot({ ...SMALLEST, seed: 1, config: CONFIG, settings, preparePage: withClock });
  const event = JSON.parse(readFileSync(join(kiosk.dataDir, 'events.json'), 'utf8')).data.events[0].id;
  for (let at = 0; at < 9; at++)
    await kiosk.tell({
      type: 'score',
      game: '2048',
      event,
      runId: `run${at}`,
      score: 222_222 * (at + 1),
      ...signatureOf(at),
    });
  await kiosk.page.locator('.top-three .signature-picture').first().waitFor();
  await expectToFit(kiosk, 'event menu');
  await pressFor(kiosk, 'a', 'playing');
  await kiosk.press('left', 'up', 'right', 'down', 'left', 'up', 'right', 'down');
  await expectToFit(kiosk, 'turn');
  await kiosk.page.clock.runFor(6000);
  await waitForResult(kiosk);
  await expectToFit(kiosk, 'end of a turn');
  await kiosk.press('a');
  await expectToFit(kiosk, 'letters or a picture');
  await kiosk.press('right', 'a');
  await kiosk.page.locator('.ticket-number').waitFor();
  await expectToFit(kiosk, 'next player');
  await pressFor(kiosk, 'down', 'scoreboard');
  await expectToFit(kiosk, 'event board');
  await kiosk.press('a');
  await expectToFit(kiosk, 'find a number');
  await kiosk.press('b', 'b');

  await openOperator(kiosk);
  await choose(kiosk, 'Event');
  await expectToFit(kiosk, 'event');
  for (const page of ['Name', 'Prizes', 'Event']) {
    await choose(kiosk, page);
    await expectToFit(kiosk, `event ${page}`);
    await kiosk.press('b');
  }
  await choose(kiosk, 'Event', 'Yes');
  await kiosk.page.locator('.podium').waitFor();
  await expectToFit(kiosk, 'podium');
  await pressFor(kiosk, 'b', 'menu');

  await openOperator(kiosk);
  await choose(kiosk, 'Event');
  await expectToFit(kiosk, 'no event');
  await kiosk.press('b');
  await choose(kiosk, 'Tournament');
  await kiosk.setRow('Game', 'Connect 4');
  await expectToFit(kiosk, 'knockout plan');
  await kiosk.setRow('Format', 'Best score');
  await expectToFit(kiosk, 'best-of plan');
  await kiosk.press('b', 'b');

  const entrants = Array.from({ length: 27 }, (_, at) => signatureOf(at));
  const plan = { game: 'connect4', tries: 3, turnSeconds: 60, seed: 1, entrants };
  await kiosk.tell({ type: 'startTournament', plan: { ...plan, id: 'cup', format: 'knockout' } });
  await kiosk.page.locator('.bracket').waitFor();
  await expectToFit(kiosk, 'bracket');
  await pressFor(kiosk, 'a', 'playing');
  await expectToFit(kiosk, 'knockout match');
  await kiosk.press('startstop');
  await kiosk.waitForScreen('tournament');
  await kiosk.tell({ type: 'startTournament', plan: { ...plan, id: 'table', format: 'bestOf' } });
  await kiosk.tell({
    type: 'matchResult',
    tournament: 'table',
    match: '0-1',
    result: { runId: 'run', players: [1], score: 222_222 },
  });
  await kiosk.page.locator('.standings').waitFor();
  await expectToFit(kiosk, 'standings');
  await openOperator(kiosk);
  await choose(kiosk, 'Tournament', 'Drop an entrant');
  await pause(kiosk);
  await kiosk.press('a');
  await expectToFit(kiosk, 'drop');
  await kiosk.press('b');
  await expectToFit(kiosk, 'open tournament');
  await choose(kiosk, 'Replay a match', 'Try 1');
  await expectToFit(kiosk, 'replay');
});
