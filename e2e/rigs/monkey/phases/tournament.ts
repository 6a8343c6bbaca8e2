// A knockout in every game that has one, and a tournament for the best score, each played until it has a winner.
import { GAMES } from '../../../../apps/index.ts';
import type { Listing } from '../../../../apps/kit/listing.ts';
import { isDecided } from '../../../../electron/ipc/bracket.ts';
import type { Tournament } from '../../../../electron/ipc/tournament.ts';
import { waitFor } from '../../wait.ts';
import type { Monkey } from '../monkey.ts';
import type { Phase } from '../phase.ts';
import { choose, goHome, openOperator, playOn, pressCalmly } from '../ways.ts';

const DUELS = GAMES.filter(({ duel }) => duel);
/** Three entrants need two matches or three tries, but the monkey also leaves matches and draws them. */
const MOST_MATCHES = 30;

const goalOf = ({ id, duel }: Listing): string =>
  duel ? `a knockout's winner in ${id}` : "a best score's winner";

async function playTournament(monkey: Monkey, game: Listing): Promise<void> {
  const { kiosk, watch, mash } = monkey;
  await openOperator(monkey);
  await choose(monkey, 'Tournament');
  await kiosk.setRow('Game', game.title);
  if (!game.duel) await kiosk.setRow('Tries each', '1');
  await kiosk.setRow('Entrants', '3');
  await choose(monkey, 'Start the tournament');
  await kiosk.waitForScreen('tournament');
  watch.isOperator = false;

  const shown = (): Promise<Tournament | null> => kiosk.page.evaluate(() => window.hostState.tournament);
  for (let match = 0; match < MOST_MATCHES; match++) {
    await pressCalmly(monkey, 'a');
    await waitFor('the match to start', async () => (await kiosk.screen()) !== 'tournament');
    await mash(20, 5);
    await playOn(monkey);
    await goHome(monkey);
    await pressCalmly(monkey, 'right');
    const tournament = await shown();
    if (tournament && !isDecided(tournament)) continue;
    // Only a tournament that has its winner can be put away from its own screen.
    watch.note(goalOf(game));
    await waitFor('the tournament to be put away', () => mash(20).then(async () => !(await shown())));
    return;
  }
  throw new Error(`${MOST_MATCHES} matches of ${game.title} gave no winner.`);
}

export const tournament: Phase = {
  goals: ['tournamentsetup', 'tournament', ...new Set(GAMES.map(goalOf))],
  async lap(monkey) {
    const forOne = monkey.random.pick(GAMES.filter(({ duel }) => !duel));
    for (const game of [...DUELS, forOne]) await playTournament(monkey, game);
  },
};
