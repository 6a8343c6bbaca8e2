import { dropDiscs, expectPosition } from './rigs/connect4-screen.ts';
import { choose, holdTime, openOperator, pause, pressFor, waitForResult } from './rigs/fair.ts';
import { stepFrames, stepUntil } from './rigs/frames.ts';
import { knockoutPlan } from './rigs/sample-results.ts';
import { allGamesBut, seedScores } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const QUICK = { seed: 1, preparePage: holdTime, size: { width: 480, height: 320 } };
const ROUND = ['left', 'up', 'right', 'down'];
const labels = ({ page }) => page.locator('.row-label').allTextContents();
const eventScores = async (kiosk, game) =>
  JSON.parse(await kiosk.cli('scores', 'list', '--json', '--event'))[game];

test('a switch starts an event, whose turns inherit nothing, get no help, and keep their best try', async ({
  boot,
}) => {
  const kiosk = await boot({
    ...QUICK,
    settings: { muted: true, hiddenGames: allGamesBut('2048', 'connect4') },
  });
  const { page } = kiosk;
  await kiosk.play('2048');
  await kiosk.press(...ROUND, 'startstop');
  await expect(page.locator('.menu-saved')).toBeVisible();

  await openOperator(kiosk);
  await choose(kiosk, 'Event', 'Event', 'Name');
  await kiosk.press('right', 'a', 'left', 'a', 'start');
  await kiosk.setRow('Turn limit', '20 s');
  await choose(kiosk, 'Prizes');
  await kiosk.setRow('Bronze', '10');
  await kiosk.press('b', 'b', 'b');
  await expect(page.locator('.event-name')).toHaveText('Ba');
  await expect(page.locator('.menu-saved')).toHaveCount(0);

  await pressFor(kiosk, 'a', 'playing');
  await kiosk.press(...ROUND, ...ROUND, ...ROUND, 'b', 'b', 'ai', 'a');
  await stepFrames(page, 6 * 60);
  await expect(page.getByRole('timer')).toHaveText('0:14');
  await kiosk.press('start');
  await stepFrames(page, 120);
  expect(await labels(kiosk)).toEqual([
    'Resume',
    'Restart',
    'End my turn',
    'Tip to slide',
    'Sign my score and finish',
  ]);
  await choose(kiosk, 'Restart');
  await expect(page.getByRole('timer')).toHaveText('0:14');
  const [{ score: best }] = await eventScores(kiosk, '2048');
  await stepFrames(page, 10 * 60);
  await pause(kiosk);
  await kiosk.press('reset');
  await stepFrames(page, 4 * 60);
  await waitForResult(kiosk);
  await expect(page.locator('.result')).toContainText(
    `Time is up!Your best try: ${best}1st of 1 todayPrize: Bronze!`,
  );
  expect(await labels(kiosk)).toEqual(['Sign my score', 'End my turn']);
  // A double press must not pick for the child, and mashing must not skip the number.
  await kiosk.press('a', 'a');
  await expect(page.locator('.signature-keys')).toBeVisible();
  await kiosk.press('right', 'a', 'a', 'a', 'b');
  await expect(page.locator('.ticket')).toContainText('Your number1');
  expect(await eventScores(kiosk, '2048')).toMatchObject([{ score: best, picture: 'cat', number: 1 }]);
  await pressFor(kiosk, 'a', 'menu');

  await kiosk.focus('connect4');
  await pressFor(kiosk, 'a', 'start');
  expect(await labels(kiosk)).toEqual(['Play', 'Players', 'Level', 'First move']);
  await kiosk.setRow('Players', '2');
  await pressFor(kiosk, 'a', 'playing');
  await pause(kiosk);
  await kiosk.press('a', 'b', 'b', 'up', 'start');
  await expectPosition(kiosk, '4');
  expect(await labels(kiosk)).toEqual(['Resume', 'Restart', 'End my turn']);
  await choose(kiosk, 'End my turn');
  await expect(page.getByText('No points this time')).toBeVisible();

  await pressFor(kiosk, 'down', 'scoreboard');
  await kiosk.press('a', 'a', 'a', 'up', 'up', 'a');
  await expect(page.getByText('No result has that number')).toBeVisible();
  await kiosk.press('down', 'a');
  await expect(page.locator('.board-list [aria-current="true"]')).toHaveText(`11${best}`);

  await kiosk.press('b');
  await openOperator(kiosk);
  await choose(kiosk, 'Event', 'Event', 'Yes');
  await expect(page.locator('.podium [data-place="1"] [data-picture="cat"]')).toBeAttached();
  await pressFor(kiosk, 'b', 'menu');
  await expect(page.locator('.menu-saved')).toBeVisible();
});

test('a best-of-N gives every try one seed, and a drawn knockout match is played again', async ({ boot }) => {
  const kiosk = await boot({ ...QUICK, seed: undefined, settings: { muted: true } });
  const { page } = kiosk;
  await openOperator(kiosk);
  await choose(kiosk, 'Tournament');
  for (const [row, value] of Object.entries({ Game: '2048', 'Tries each': '2', Entrants: '2' }))
    await kiosk.setRow(row, value);
  await choose(kiosk, 'Initials', 'Entrant 1');
  await pause(kiosk);
  await kiosk.press('a', 'up', 'a', 'a', 'a', 'b');
  await choose(kiosk, 'Start the tournament');

  // Both play the same moves first. The second then plays on, and the first leaves at once.
  for (const rounds of [9, 9, 1, 14]) {
    await kiosk.waitForScreen('tournament');
    if (rounds === 1) {
      await expect(page.locator('.standings .place')).toHaveText(['1', '1']);
      await expect(page.locator('.up-next')).toContainText('Try 2 of 2BAA');
    }
    await pressFor(kiosk, 'a', 'playing');
    await kiosk.press(...Array(rounds).fill(ROUND).flat(), 'reset', 'startstop');
  }
  await expect(page.locator('.podium .who')).toHaveText(['BAA', '2']);
  expect((await kiosk.scores('2048')).map(({ initials }) => initials).slice(0, 3)).toEqual([
    '002',
    'BAA',
    '002',
  ]);
  await pressFor(kiosk, 'a', 'menu');

  await openOperator(kiosk);
  await choose(kiosk, 'Tournament');
  await kiosk.setRow('Game', 'Connect 4');
  await choose(kiosk, 'Start the tournament');
  await kiosk.waitForScreen('tournament');
  const pair = await page.locator('.up-next-now .who').allTextContents();
  await pressFor(kiosk, 'a', 'playing');
  dropDiscs(kiosk, '121212343434565656212121434343656565777777');
  await waitForResult(kiosk);
  await kiosk.press('a');
  await expect(page.locator('.up-next h1')).toHaveText('A draw! Play again');
  await pressFor(kiosk, 'a', 'playing');
  await expect(page.locator('.duel-sides .who')).toHaveText(pair);
  dropDiscs(kiosk, '1212121');
  await waitForResult(kiosk);
  await expect(page.locator('.result')).toContainText(`Red wins!${pair[1]}`);
  await kiosk.press('a');
  await expect(page.locator('.podium .who')).toHaveText(pair);
});

test('a Sumo knockout is a duel with no bots and no third player', async ({ boot }) => {
  const kiosk = await boot({ ...QUICK, size: { width: 320, height: 240 }, settings: { muted: true } });
  const { page } = kiosk;
  const plan = knockoutPlan('sumo', ['AAA', 'BBB']);
  await kiosk.tell({ type: 'startTournament', plan });
  await kiosk.waitForScreen('tournament');
  const [first, second] = await page.locator('.up-next-now .who').allTextContents();
  await pressFor(kiosk, 'a', 'playing');
  // Player 1 rolls off in every round, while player 2 only fidgets.
  await kiosk.hold('left');
  await stepUntil(
    page,
    90,
    async () => (await kiosk.screen()) === 'gameover',
    async () => {
      kiosk.send('BTN up 1 2', 'BTN up 0 2', 'BTN a 1 3', 'BTN a 0 3');
      await kiosk.press('up');
      await pause(kiosk);
    },
  );
  await expect(page.locator('.sumo-ring')).toHaveAttribute('data-players', '12');
  await kiosk.release('left');
  await waitForResult(kiosk);
  await kiosk.press('a');
  await expect(page.locator('.podium [data-place="1"] .who')).toHaveText(second);
  await expect(page.locator('.podium [data-place="2"] .who')).toHaveText(first);
});

test('the boards scroll through today and all time', async ({ boot }) => {
  const kiosk = await boot({ ...QUICK, settings: { muted: true, hiddenGames: allGamesBut('flappy') } });
  await seedScores(
    kiosk,
    'flappy',
    Object.fromEntries(Array.from({ length: 16 }, (_, at) => [`A${10 + at}`, 50 - at])),
  );
  const places = (board) => kiosk.page.locator(`[data-board="${board}"] .place`);
  await kiosk.press('down');
  await expect(places('today').first()).toHaveText('1');
  await kiosk.press('down', 'down', 'down');
  for (const board of ['today', 'all']) await expect(places(board).last()).toHaveText('16');
  await kiosk.press('up', 'up');
  await expect(places('all').first()).toHaveText('1');
  await pressFor(kiosk, 'up', 'menu');
});
