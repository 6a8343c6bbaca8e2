import { cpSync, readFileSync } from 'node:fs';
import { flappyBot } from '../apps/flappy/bot.ts';
import { flappy } from '../apps/flappy/rules.ts';
import { packagePath } from '../electron/system/paths.ts';
import { holdFrames, stepFrames } from './rigs/frames.ts';
import { holdForOperator } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const PLAYED = packagePath('electron/storage/fixtures/played');
const OLD_SCORES = JSON.parse(readFileSync(`${PLAYED}/scores.json`, 'utf8')).data;
const SEED = 1;
/** The boards that the first release showed when these games were left. */
const LEFT_AT = {
  2048: '0,2,0,4,0,0,0,2,0,0,0,4,2,16,16,2',
  p2048: '0,0,2,2,0,0,0,32,4,0,0,2,2,2,4,4',
};

test('plays all five games from the wire on a data folder of the first release', async ({ boot }) => {
  const kiosk = await boot({
    seed: SEED,
    size: { width: 320, height: 240 },
    preparePage: holdFrames,
    prepareData: (folder) => cpSync(PLAYED, folder, { recursive: true }),
  });
  const find = (selector) => kiosk.page.locator(selector);
  const grid = () => find('.game-layer .tile-grid');
  const stored = async () => JSON.parse(await kiosk.cli('scores', 'list', '--json'));

  async function expectOldLeader(game) {
    const [{ initials, score }] = OLD_SCORES[game];
    await kiosk.focus(game);
    await expect(find('.top-three li').first()).toHaveText(`1${initials}${score.toLocaleString('en')}`);
  }
  async function leave() {
    await kiosk.press('startstop');
    await kiosk.waitForScreen('menu');
  }
  async function playOut(...lines) {
    while ((await kiosk.screen()) === 'playing') {
      if (lines.length > 0) kiosk.send(...lines);
      await stepFrames(kiosk.page, 20);
    }
    await kiosk.waitForGameOver();
  }

  for (const game of ['2048', 'p2048']) {
    await test.step(`${game} goes on from its saved game`, async () => {
      await expectOldLeader(game);
      await kiosk.play(game);
      await expect(grid()).toHaveAttribute('data-board', LEFT_AT[game]);
      await kiosk.press('left');
      await expect(grid()).toHaveAttribute('data-moves', '21');
      await leave();
    });
  }

  await test.step('Connect 4 goes on from its saved game', async () => {
    await expectOldLeader('connect4');
    await kiosk.play('connect4');
    await expect(find('.game-layer .c4-board')).toHaveAttribute('data-position', '45');
    kiosk.send('COL 3');
    await expect(find('.game-layer .c4-board')).toHaveAttribute('data-position', /^453.$/);
    await leave();
  });

  await test.step('Flappy Chip is flown through a tube', async () => {
    await expectOldLeader('flappy');
    await kiosk.play('flappy');
    await stepFrames(kiosk.page, 10);
    for (let state = flappy.start(SEED, {}), framesOwed = 0; state.score < 1; framesOwed++) {
      const event = flappyBot(state);
      if (event === 'flap') {
        await stepFrames(kiosk.page, framesOwed);
        await kiosk.press('a');
        framesOwed = 0;
      }
      state = flappy.step(state, event);
    }
    await playOut();
    await kiosk.pick('Menu');
    await kiosk.waitForScreen('menu');
  });

  await test.step('the jumper races the old ghost, which climbs to its old score', async () => {
    const heightOf = (name) => kiosk.page.getByRole('region', { name }).locator('.figure');
    await expectOldLeader('jumper');
    await kiosk.press('a');
    await kiosk.setRow('Game', 'Race the ghost');
    await kiosk.pick('Play');
    await expect(kiosk.page.getByText('Beat AAA!')).toBeVisible();
    await stepFrames(kiosk.page, 3);
    // A nudge sets both off, and leaves this jumper safe on the floor.
    await kiosk.press('left');
    await expect
      .poll(() => stepFrames(kiosk.page, 100).then(() => heightOf('Ghost').textContent()), { intervals: [0] })
      .toBe(`${OLD_SCORES.jumper[0].score} m`);
    await playOut('ACC -700 0 700');
  });

  await test.step('old and new are there after a pulled plug, and the old lock holds', async () => {
    await expect.poll(async () => (await stored()).jumper).toHaveLength(2);
    await kiosk.restart();
    const boards = await stored();
    for (const game of ['connect4', 'jumper', 'flappy']) {
      const old = OLD_SCORES[game].map(({ initials, score, date }) => ({ initials, score, date }));
      expect(boards[game]).toEqual(expect.arrayContaining(old));
    }
    const gained = Object.keys(OLD_SCORES).map((game) => [
      game,
      boards[game].length - OLD_SCORES[game].length,
    ]);
    expect(Object.fromEntries(gained)).toEqual({ 2048: 0, p2048: 0, connect4: 0, jumper: 1, flappy: 1 });
    expect(boards[2048][1].score).toBeGreaterThan(OLD_SCORES[2048][1].score);

    await kiosk.play('2048');
    await expect(grid()).toHaveAttribute('data-moves', '21');
    await leave();
    await holdForOperator(kiosk);
    expect(await kiosk.screen()).toBe('unlock');
    await kiosk.press('up', 'left', 'down', 'down', 'a');
    await kiosk.waitForScreen('operator');
  });
});
