// Plays a tournament's matches, and tells the host how each ended.
import type { Listing } from '../../apps/kit/listing.ts';
import type { Match } from '../../electron/ipc/bracket.ts';
import type { MatchResult, Tournament } from '../../electron/ipc/tournament.ts';
import type { RunProgress } from '../state/catalogue.ts';
import type { Services } from '../state/services.ts';
import type { LaunchRequest } from '../state/session.ts';
import type { KioskState } from '../state/store.ts';

const keyOf = (tournament: string, match: string): string => `${tournament} ${match}`;

/** How often this match has just been drawn. */
export function drawsOf({ lastDraw }: KioskState, tournament: Tournament, match: Match): number {
  return lastDraw?.key === keyOf(tournament.id, match.id) ? lastDraw.count : 0;
}

export function matchRequest(
  state: KioskState,
  tournament: Tournament,
  match: Match,
  { duel }: Listing,
): LaunchRequest {
  const players = match.seats.filter((seat) => typeof seat === 'number');
  const entrants = players.flatMap((player) => tournament.entrants[player] ?? []);
  const turn = {
    entryId: crypto.randomUUID(),
    best: 0,
    event: state.event?.id,
    match: { tournament: tournament.id, id: match.id, players, entrants },
  };
  const { game: gameId, seed, turnSeconds } = tournament;
  if (tournament.format === 'bestOf') return { gameId, turn, seed, timeLimit: turnSeconds ?? undefined };
  const isRematch = drawsOf(state, tournament, match) % 2 === 1;
  return { gameId, turn, players: [1, 2], options: { ...duel?.options, ...(isRematch && duel?.afterDraw) } };
}

/** A try counts once it has begun, or a player could quit a bad one. A match counts once it has a winner. */
function outcomeOf(
  players: number[],
  run: RunProgress,
  hasEnded: boolean,
): Pick<MatchResult, 'winner' | 'score'> | undefined {
  const { ranked, started, winner } = run.status();
  if (players.length === 1)
    return hasEnded || (started ?? run.replay()?.events !== '') ? { score: ranked } : undefined;
  const entrant = winner && players[winner - 1];
  return entrant === undefined ? undefined : { winner: entrant };
}

/** Resolves once the result is on disk. Does nothing for a run that is not a tournament's. */
export async function reportMatch(
  { store, request, toast }: Services,
  { turn }: LaunchRequest,
  runId: string,
  run: RunProgress,
  hasEnded: boolean,
): Promise<void> {
  if (!turn?.match) return;
  const { tournament, id, players } = turn.match;
  const outcome = outcomeOf(players, run, hasEnded);
  if (outcome) {
    const { refusal } = await request({
      type: 'matchResult',
      tournament,
      match: id,
      result: { runId, players, ...outcome },
    });
    if (refusal) toast(refusal);
  } else if (hasEnded) {
    const key = keyOf(tournament, id);
    store.setState(({ lastDraw }) => ({
      lastDraw: { key, count: 1 + (lastDraw?.key === key ? lastDraw.count : 0) },
    }));
  }
}
