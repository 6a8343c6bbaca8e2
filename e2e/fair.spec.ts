// A whole fair, from the wire, with the lock on and with power cuts. `npm run test:fair` plays 300 turns of it.
import { MOVE_EVENTS, RULES } from '../apps/2048/rules.ts';
import { createRandom } from '../apps/kit/random.ts';
import { startRun } from '../apps/kit/run.ts';
import { PICTURE_NAMES } from '../electron/ipc/pictures.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import {
  choose,
  connectFour,
  holdTime,
  openOperator,
  pause,
  pressFor,
  upNext,
  waitForResult,
} from './rigs/fair.ts';
import { stepFrames } from './rigs/frames.ts';
import { allGamesBut, seedScores, storedScores } from './rigs/scenes.ts';
import { makeStick, rowsOf } from './rigs/stick.ts';
import { expect, test } from './rigs/test.ts';
import { waitFor } from './rigs/wait.ts';

const TURNS = Number(process.env.FAIR_TURNS ?? 8);
const SEED = 15;
const CODE = ['up', 'left', 'left', 'down'];
const NAME = '=1+1 <b>Fair</b>';
const CONFIG = `[serial]\nscan = false\n[event]\nname = "${NAME}"\nturn_seconds = 5\n[event.prizes]\n2048 = [60, 120, 200]\n`;
const ENDINGS = [
  'picture',
  'letters',
  'cut at game over',
  'unsigned',
  'quits',
  'walks away',
  'cut when signed',
  'leaves game over',
];
/** The entrants' numbers, which follow those of the turns. Each beats those after them in this list. */
const STRENGTH = [9, 4, 12, 1, 7, 13, 2, 10, 5, 3, 11, 8, 6].map((place) => TURNS + place);

/** One child's turn. Gives the row that the stick must have for it, worked out from the rules alone. */
async function playTurn(kiosk, random, number) {
  const game = number % 3 === 0 ? 'p2048' : '2048';
  const run = startRun(RULES[game === '2048' ? 'classic' : 'p2048'], SEED, {});
  const moves = [];
  for (const wanted = 8 + random.below(30); moves.length < wanted || run.status().score === 0;) {
    moves.push(random.pick(DIRECTIONS));
    run.send(MOVE_EVENTS[moves.at(-1)]);
  }
  const result = { game, number, score: run.status().score, initials: '???', picture: '' };
  // In a long fair the power goes less often, or it would be all restarts.
  const usual = ENDINGS.filter((ending) => !ending.startsWith('cut') || random.below(6) === 0);
  const ending = ENDINGS[number - 1] ?? random.pick(usual);

  await kiosk.focus(game);
  await pressFor(kiosk, 'a', 'playing');
  await kiosk.press(...moves);
  if (ending === 'quits') {
    await kiosk.press('start');
    await choose(kiosk, 'End my turn');
    if ((await kiosk.screen()) === 'paused') await choose(kiosk, 'Quit without signing');
  } else {
    await stepFrames(kiosk.page, 5 * 60);
    await waitForResult(kiosk);
    if (ending === 'cut at game over') return kiosk.restart().then(() => result);
    if (ending === 'leaves game over') await kiosk.page.clock.fastForward(21_000);
    else await choose(kiosk, ending === 'unsigned' ? 'End my turn' : 'Sign my score');
  }

  if (ending === 'walks away') await kiosk.page.clock.fastForward(31_000);
  if (ending === 'letters') {
    await pause(kiosk);
    await kiosk.press('a', 'down', 'a', 'up', 'a', 'a');
    result.initials = '9BA';
  }
  if (ending === 'picture' || ending === 'cut when signed') {
    const index = random.below(PICTURE_NAMES.length);
    await kiosk.press(...Array(index + 1).fill('right'), 'a');
    Object.assign(result, { initials: String(number).padStart(3, '0'), picture: PICTURE_NAMES[index] });
  }
  await expect(kiosk.page.locator('.ticket-number')).toHaveText(String(number));
  if (ending !== 'cut when signed') return pressFor(kiosk, 'a', 'menu').then(() => result);
  await kiosk.waitUntilStored(`"initials":"${result.initials}"`);
  return kiosk.restart().then(() => result);
}

/** The stronger entrant wins, unless the match is to go wrong. */
async function playMatch(kiosk, { isUpset = false, isCut = false } = {}) {
  const [yellow, red] = (await upNext(kiosk)).map((entrant) => STRENGTH.indexOf(entrant));
  await pressFor(kiosk, 'a', 'playing');
  await pause(kiosk);
  await kiosk.press(...connectFour(yellow < red !== isUpset ? 1 : 2));
  await waitForResult(kiosk);
  await (isCut ? kiosk.restart() : kiosk.press('a'));
  await kiosk.waitForScreen('tournament');
}

test(`a fair of ${TURNS} turns and a knockout of 13 ends with every result on the stick`, async ({
  boot,
}) => {
  test.setTimeout(240_000 + TURNS * 10_000);
  const stick = makeStick();
  const kiosk = await boot({
    seed: SEED,
    env: stick.env,
    preparePage: holdTime,
    size: { width: 320, height: 240 },
    settings: { muted: true, operatorCode: CODE, hiddenGames: allGamesBut('2048', 'p2048', 'connect4') },
    config: CONFIG,
  });
  await seedScores(kiosk, '2048', { OLD: 5000 });

  const random = createRandom(SEED);
  const results = [];
  for (let number = 1; number <= TURNS; number++) results.push(await playTurn(kiosk, random, number));

  await openOperator(kiosk, CODE);
  await choose(kiosk, 'Tournament');
  await kiosk.setRow('Game', 'Connect 4');
  await kiosk.setRow('Entrants', '13');
  await choose(kiosk, 'Start the tournament');
  await kiosk.waitForScreen('tournament');
  await expect(kiosk.page.locator('.bracket .bye')).toHaveCount(3);

  const firstPair = await upNext(kiosk);
  await playMatch(kiosk, { isUpset: true });
  await openOperator(kiosk, CODE);
  await choose(kiosk, 'Tournament', 'Replay a match', 'Round 1', 'Yes');
  await kiosk.waitForScreen('tournament');
  expect(await upNext(kiosk)).toEqual(firstPair);
  await playMatch(kiosk, { isCut: true });

  const secondPair = await upNext(kiosk);
  expect(secondPair).not.toEqual(firstPair);
  await pressFor(kiosk, 'a', 'playing');
  await kiosk.press('left', 'a', 'a');
  await kiosk.restart();
  expect(await upNext(kiosk)).toEqual(secondPair);

  const absentee = secondPair.find((entrant) => entrant !== STRENGTH[0]);
  await openOperator(kiosk, CODE);
  await choose(kiosk, 'Tournament', 'Drop an entrant');
  const focused = kiosk.page.locator('.row[aria-current="true"] .row-label');
  while ((await focused.textContent()) !== `Entrant ${absentee - TURNS}`) await kiosk.press('down');
  await pause(kiosk);
  await kiosk.press('a', 'b', 'b', 'b');
  await expect.poll(() => upNext(kiosk)).not.toContain(absentee);
  for (let played = 2; played <= 11; played++) await playMatch(kiosk, { isCut: played === 11 });
  const winner = kiosk.page.locator('.podium [data-place="1"] .who');
  await expect(winner).toHaveText(String(STRENGTH[0]));

  await openOperator(kiosk, CODE);
  await choose(kiosk, 'Event', 'Event', 'Yes');
  await expect(kiosk.page.locator('.ceremony-event')).toHaveText(NAME);
  await expect(winner).toHaveText(String(STRENGTH[0]));
  await kiosk.press('right');
  const [best] = results.filter(({ game }) => game === '2048').sort((a, b) => b.score - a.score);
  await expect(winner).toHaveText(
    best.picture ? String(best.number) : best.initials.replace('???', `#${best.number}`),
  );
  await pressFor(kiosk, 'b', 'menu');

  await openOperator(kiosk, CODE);
  await choose(kiosk, 'Event', 'Save the results', 'Save to USB stick');
  await waitFor('the results to be saved', async () =>
    /before you pull it out/.test(await kiosk.page.locator('.stick-job').innerText()),
  );
  const files = stick.results();
  stick.remove();
  const saved = rowsOf(files['event-1-1-1-b-Fair-b.csv']).sort((a, b) => a.Number - b.Number);
  const prizeOf = ({ game, score }) =>
    (game === '2048' && ['Gold', 'Silver', 'Bronze'].find((_, at) => score >= [200, 120, 60][at])) || '';
  expect(
    saved.map((row) => [
      row.game,
      +row.Number,
      +row.score,
      row.initials,
      row.Picture.toLowerCase(),
      row.Prize,
      row.Event,
    ]),
  ).toEqual(
    results.map((each) => [
      each.game,
      each.number,
      each.score,
      each.initials,
      each.picture,
      prizeOf(each),
      NAME,
    ]),
  );
  const standings = rowsOf(files['event-1-1-1-b-Fair-b-tournament-1-standings.csv']);
  expect([standings.length, standings[0].Place, +standings[0].Number]).toEqual([13, '1', STRENGTH[0]]);
  expect(await storedScores(kiosk, '2048')).toEqual(['OLD 5000']);
});
