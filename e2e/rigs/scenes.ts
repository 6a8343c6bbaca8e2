import type { Page } from '@playwright/test';
import { GAMES } from '../../apps/index.ts';
import type { Kiosk } from './kiosk.ts';
import { waitFor } from './wait.ts';

/** The ids of the games, in the menu's order. */
export const GAME_IDS = GAMES.map(({ id }) => id);

/** For the `hiddenGames` setting: leaves only these on the menu. */
export const allGamesBut = (...shown: string[]): string[] => GAME_IDS.filter((id) => !shown.includes(id));

/** For `preparePage`: lets `skipTime` move the page's clock. */
export const withClock = (page: Page): Promise<void> => page.clock.install();

/** Stops the page's clock, so that only `skipTime` and its like move it. */
export async function stopClock({ page }: Kiosk): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
}

/** Runs the page's timers a second at a time, without the frames in between. */
export async function skipTime({ page }: Kiosk, seconds: number): Promise<void> {
  for (let left = seconds; left > 0; left--) await page.clock.fastForward(1000);
}

/** Holds up and B on the menu, or on a tournament's screen, until it gives way. */
export async function holdForOperator(kiosk: Kiosk): Promise<void> {
  await kiosk.hold('up');
  await kiosk.hold('b');
  await waitFor(
    'the menu to give way',
    async () => !['menu', 'tournament'].includes((await kiosk.screen()) ?? ''),
  );
  await kiosk.release('up');
  await kiosk.release('b');
}

export async function seedScores(kiosk: Kiosk, game: string, scores: Record<string, number>): Promise<void> {
  for (const [initials, score] of Object.entries(scores)) {
    await kiosk.tell({ type: 'score', ticket: 0, game, runId: `${game}-${initials}`, initials, score });
  }
  const count = Object.keys(scores).length;
  await waitFor('the scores to be stored', async () => (await storedScores(kiosk, game)).length >= count);
}

/** Every stored entry of a game, best first, as "ABC 120". */
export async function storedScores(kiosk: Kiosk, game: string): Promise<string[]> {
  const rows = (await kiosk.cli('scores', 'export')).split(/\r?\n/).map((line) => line.split(','));
  return rows.filter(([id]) => id === game).map(([, initials, score]) => `${initials} ${score}`);
}

/** Plays 2048 round and round until the board is stuck. */
export async function lose2048(kiosk: Kiosk): Promise<void> {
  await waitFor('2048 to end', async () => {
    await kiosk.press('left', 'up', 'right', 'down', 'left', 'up', 'right', 'down');
    return (await kiosk.screen()) === 'gameover';
  });
}

/** Does what a person would to get back to the menu. */
export async function findWayOut(kiosk: Kiosk): Promise<void> {
  await waitFor(`a way out of ${await kiosk.screen()}`, async () => {
    const screen = await kiosk.screen();
    if (screen === 'playing') await kiosk.press('start');
    else if (screen === 'paused') await kiosk.press('b', 'startstop');
    else if (screen === 'initials') await kiosk.press('up', 'a');
    else if (screen !== 'menu') await kiosk.press('b');
    // Game over takes no press for a while.
    if (screen === 'gameover') await kiosk.page.waitForTimeout(75);
    return screen === 'menu';
  });
}
