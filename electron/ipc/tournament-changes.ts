// The changes that can be made to a tournament. Each gives a new tournament, or nothing if it cannot be made.
import { roundsOf } from './bracket.ts';
import { numberAsInitials } from './pictures.ts';
import type { Entrant, MatchResult, Tournament } from './tournament.ts';

const countResults = ({ results }: Tournament): number => Object.keys(results).length;

/** In an event the entrants take its next numbers, so that nobody else in the hall has the same one. */
export function numberedAfter(lastNumber: number, entrants: readonly Entrant[]): Entrant[] {
  return entrants.map((entrant, index) => {
    const number = lastNumber + index + 1;
    return { ...entrant, number, ...(entrant.picture && { initials: numberAsInitials(number) }) };
  });
}

/** Forgets the results of matches whose players are no longer the ones who would meet there. */
function withoutVoidResults(tournament: Tournament): Tournament {
  const standing = roundsOf(tournament)
    .flat()
    .flatMap(({ id, result }) => (result ? [[id, result] as const] : []));
  return { ...tournament, results: Object.fromEntries(standing) };
}

export function withResult(tournament: Tournament, id: string, result: MatchResult): Tournament | undefined {
  const match = roundsOf(tournament)
    .flat()
    .find((each) => each.id === id);
  if (match?.result?.runId === result.runId) return tournament;
  const isDue = match?.state === 'ready' && match.seats.join() === result.players.join();
  const isWhole =
    tournament.format === 'knockout'
      ? result.players.some((player) => player === result.winner)
      : result.score !== undefined;
  return isDue && isWhole ? { ...tournament, results: { ...tournament.results, [id]: result } } : undefined;
}

export function withoutResult(tournament: Tournament, runId: string): Tournament {
  const others = Object.entries(tournament.results).filter(([, result]) => result.runId !== runId);
  return withoutVoidResults({ ...tournament, results: Object.fromEntries(others) });
}

/** How many later matches must be played again if this one is. */
export function countDependents(tournament: Tournament, runId: string): number {
  return Math.max(0, countResults(tournament) - countResults(withoutResult(tournament, runId)) - 1);
}

/** An entrant cannot come back once the one who got a walkover has played on. */
export function withDropped(
  tournament: Tournament,
  entrant: number,
  isDropped: boolean,
): Tournament | undefined {
  const others = tournament.dropped.filter((each) => each !== entrant);
  const changed = withoutVoidResults({ ...tournament, dropped: isDropped ? [...others, entrant] : others });
  return countResults(changed) === countResults(tournament) ? changed : undefined;
}
