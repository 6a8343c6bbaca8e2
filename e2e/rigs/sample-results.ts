// The results of a small fair, with the initials that spreadsheets like to misread.
import { readyMatches } from '../../electron/ipc/bracket.ts';
import type { Results } from '../../electron/ipc/event.ts';
import { numberAsInitials, PICTURE_NAMES } from '../../electron/ipc/pictures.ts';
import type { ScoreEntry } from '../../electron/ipc/scores.ts';
import type { Tournament, TournamentPlan } from '../../electron/ipc/tournament.ts';

export const ODD_INITIALS = ['007', '1E5', 'MAR', '3PM', 'ZOE', '???'];
/** Half past two, wherever this runs. */
const STARTED = new Date(2026, 2, 4, 14, 30, 5).toISOString();

/** The second of every eight is signed with a picture. */
function board(count: number, best: number, firstNumber: number): ScoreEntry[] {
  return Array.from({ length: count }, (_, at) => {
    const number = firstNumber + at;
    const picture = at % 8 === 1 ? PICTURE_NAMES[number % PICTURE_NAMES.length] : undefined;
    const initials = picture
      ? numberAsInitials(number)
      : (ODD_INITIALS[at % 7 === 0 ? 0 : (at - 1) % 6] ?? '');
    return { id: `run${number}`, initials, picture, number, score: best - at, date: STARTED };
  });
}

/** For a `startTournament` request, with one entrant for each of these initials. */
export function knockoutPlan(game: string, initials: string[]): TournamentPlan {
  const entrants = initials.map((each) => ({ initials: each }));
  return { id: 'cup', game, format: 'knockout', tries: 1, turnSeconds: null, seed: 1, entrants };
}

/** Plays `matches` of it, or all. The first seat always wins, and a later entrant scores more. */
export function sampleTournament(
  format: Tournament['format'],
  entrants: number,
  matches = Infinity,
): Tournament {
  const tournament: Tournament = {
    ...{
      id: format,
      game: format === 'knockout' ? 'sumo' : 'jumper',
      format,
      tries: 2,
      turnSeconds: null,
      seed: 1,
    },
    ...{ started: STARTED, dropped: [], results: {}, closed: true },
    entrants: Array.from({ length: entrants }, (_, at) =>
      at % 3 === 2
        ? { initials: numberAsInitials(at + 1), picture: PICTURE_NAMES[at % 12] }
        : { initials: `${at % 10}E${Math.floor(at / 10)}` },
    ),
  };
  for (let played = 0; played < matches; played++) {
    const [match] = readyMatches(tournament);
    if (!match) break;
    const players = match.seats as number[];
    const outcome =
      format === 'knockout' ? { winner: players[0] } : { score: 1000 * (players[0] ?? 0) + match.round };
    tournament.results[match.id] = { runId: `match${played}`, players, ...outcome };
  }
  return tournament;
}

export function sampleFair(name: string): Results {
  return {
    event: { id: 'fair', name, started: STARTED, turnSeconds: 60, prizes: { flappy: [65, 68, 71] } },
    boards: { flappy: board(60, 72, 1), 2048: board(2, 123_456, 61) },
    tournaments: [sampleTournament('bestOf', 3), sampleTournament('knockout', 13)],
  };
}
