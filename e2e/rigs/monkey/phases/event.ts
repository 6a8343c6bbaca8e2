// An event from its start to its podium, with a turn at every game.
import { GAME_IDS } from '../../scenes.ts';
import { waitFor } from '../../wait.ts';
import { inEveryGame, type Phase } from '../phase.ts';
import {
  choose,
  goHome,
  mashUntilMenu,
  openOperator,
  playOn,
  pressCalmly,
  startGame,
  walkAway,
} from '../ways.ts';

export const event: Phase = {
  goals: ['eventsetup', 'next', 'podium', ...inEveryGame('gameover'), ...inEveryGame('next')],
  async lap(monkey) {
    const { kiosk, watch, mash } = monkey;
    await openOperator(monkey);
    await choose(monkey, 'Event');
    // The switch does nothing until the host has said what a new event would be like.
    await waitFor('the event to start', async () => {
      await pressCalmly(monkey, 'right');
      return kiosk.page.evaluate(() => window.hostState.event !== null);
    });
    await goHome(monkey);
    watch.isOperator = false;

    await walkAway(monkey);
    for (const gameId of GAME_IDS) {
      await startGame(monkey, gameId);
      await playOn(monkey);
      await mashUntilMenu(monkey, 30);
    }
    await mash(300, 8);

    await openOperator(monkey);
    await choose(monkey, 'Event', 'Event', 'Yes');
    await kiosk.waitForScreen('podium');
    watch.isOperator = false;
    await mash(60);
  },
};
