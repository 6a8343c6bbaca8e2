// Who plays whom in a tournament, and who stands where. All of it follows from the results so far.
import { createRandom } from '../../apps/kit/random.ts';
import type { MatchResult, Tournament } from './tournament.ts';

/** An entrant's index, `null` for a bye, or `undefined` while an earlier match has yet to say. */
export type Seat = number | null | undefined;

export interface Match {
  id: string;
  /** From 0. In a best-of-N, a round is one try for everyone. */
  round: number;
  /** Two in a knockout, and one in a best-of-N. */
  seats: Seat[];
  /** `skipped` is a bye, a walkover, or the try of an entrant who was dropped. */
  state: 'waiting' | 'ready' | 'played' | 'skipped';
  /** Who goes on from a knockout match. */
  winner: Seat;
  result?: MatchResult;
}

export interface Standing {
  entrant: number;
  /** Those who go out of a knockout in the same round share a place. */
  place: number;
  /** In a best-of-N. */
  best?: number;
}

const isEntrant = (seat: Seat): seat is number => typeof seat === 'number';

/** The first round's seats. Position n meets the nth from the end, so that no two byes meet. */
function draw({ entrants, seed }: Tournament): Seat[] {
  const random = createRandom(seed);
  const hat = entrants.map((_, index) => index);
  const drawn = entrants.flatMap(() => hat.splice(random.below(hat.length), 1));
  let positions = [0];
  while (positions.length < drawn.length) {
    const last = 2 * positions.length - 1;
    positions = positions.flatMap((position) => [position, last - position]);
  }
  return positions.map((position) => drawn[position] ?? null);
}

/** A result holds only for those who played it, so replaying a match also voids what followed from it. */
function resultFor({ results }: Tournament, id: string, seats: Seat[]): MatchResult | undefined {
  const result = results[id];
  return result?.players.join() === seats.join() ? result : undefined;
}

/** An entrant who was dropped after a later match keeps the bye or the walkover that led to it. */
function wasPresent({ dropped, results }: Tournament, entrant: number, round: number): boolean {
  const hasPlayedSince = ([id, { players }]: [string, MatchResult]): boolean =>
    parseInt(id) > round && players.includes(entrant);
  return !dropped.includes(entrant) || Object.entries(results).some(hasPlayedSince);
}

function duel(tournament: Tournament, round: number, place: number, seats: Seat[]): Match {
  const match = { id: `${round}-${place}`, round, seats };
  if (seats.includes(undefined)) return { ...match, state: 'waiting', winner: undefined };
  const result = resultFor(tournament, match.id, seats);
  if (result) return { ...match, state: 'played', winner: result.winner, result };
  const present = seats.filter((seat) => isEntrant(seat) && wasPresent(tournament, seat, round));
  if (present.length === 2) return { ...match, state: 'ready', winner: undefined };
  return { ...match, state: 'skipped', winner: present[0] ?? null };
}

function knockoutRounds(tournament: Tournament): Match[][] {
  const rounds: Match[][] = [];
  for (let seats = draw(tournament); seats.length > 1;) {
    const matches = Array.from({ length: seats.length / 2 }, (_, place) =>
      duel(tournament, rounds.length, place, seats.slice(2 * place, 2 * place + 2)),
    );
    rounds.push(matches);
    seats = matches.map(({ winner }) => winner);
  }
  return rounds;
}

function bestOfRounds(tournament: Tournament): Match[][] {
  return Array.from({ length: tournament.tries }, (_, round) =>
    tournament.entrants.map((_entrant, index): Match => {
      const match = { id: `${round}-${index}`, round, seats: [index], winner: undefined };
      const result = resultFor(tournament, match.id, match.seats);
      if (result) return { ...match, state: 'played', result };
      return { ...match, state: tournament.dropped.includes(index) ? 'skipped' : 'ready' };
    }),
  );
}

export function roundsOf(tournament: Tournament): Match[][] {
  return tournament.format === 'knockout' ? knockoutRounds(tournament) : bestOfRounds(tournament);
}

/** The matches that can be played now, the next one first. There are none once the tournament is decided. */
export function readyMatches(tournament: Tournament): Match[] {
  return roundsOf(tournament)
    .flat()
    .filter(({ state }) => state === 'ready');
}

export function isDecided(tournament: Tournament): boolean {
  return readyMatches(tournament).length === 0;
}

function knockoutStandings(tournament: Tournament): Standing[] {
  const rounds = knockoutRounds(tournament);
  const matches = rounds.flat();
  const champion = matches.at(-1)?.winner;
  const hasTakenPart = (entrant: number): boolean =>
    !tournament.dropped.includes(entrant) || matches.some(({ result }) => result?.players.includes(entrant));
  const beaten = [...matches].reverse().flatMap(({ seats, winner, round }) =>
    seats
      .filter(isEntrant)
      .filter((entrant) => winner !== undefined && entrant !== winner && hasTakenPart(entrant))
      .map((entrant) => ({ entrant, place: 2 ** (rounds.length - 1 - round) + 1 })),
  );
  return [...(isEntrant(champion) ? [{ entrant: champion, place: 1 }] : []), ...beaten];
}

/** A tie goes to the better second-best try, and so on. Entrants who tie on every try share a place. */
function bestOfStandings(tournament: Tournament): Standing[] {
  const rounds = bestOfRounds(tournament);
  const played = tournament.entrants
    .map((_, entrant) => ({
      entrant,
      scores: rounds.flatMap((round) => round[entrant]?.result?.score ?? []).sort((a, b) => b - a),
    }))
    .filter(({ scores }) => scores.length > 0);
  const lead = (a: number[], b: number[]): number =>
    rounds.map((_, at) => (a[at] ?? 0) - (b[at] ?? 0)).find((difference) => difference !== 0) ?? 0;
  return played
    .map(({ entrant, scores }) => ({
      entrant,
      place: 1 + played.filter((other) => lead(other.scores, scores) > 0).length,
      best: scores[0],
    }))
    .sort((a, b) => a.place - b.place);
}

/** Best first. It leaves out absentees who never played, and whoever is still in a knockout. */
export function standingsOf(tournament: Tournament): Standing[] {
  return tournament.format === 'knockout' ? knockoutStandings(tournament) : bestOfStandings(tournament);
}
