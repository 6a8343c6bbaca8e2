// Who has won, and what is said of it.
import { PLAYERS } from '../../firmware-protocol/action.ts';
import type { Status } from '../kit/game.ts';
import { rungAt } from './ladder.ts';
import type { RivalId } from './rivals.ts';
import { ROUNDS_TO_WIN, type SumoState } from './state.ts';
import { words } from './words.ts';

export const isDecided = ({ mode, hearts, seats }: SumoState): boolean =>
  mode === 'ladder' ? hearts === 0 : seats.some((seat) => seat?.wins === ROUNDS_TO_WIN);

/** A match's seats, best first: by rounds won, and then by who stayed on longer in the last one. */
export function standings({ seats, round }: SumoState): number[] {
  const wins = (seat: number): number => seats[seat]?.wins ?? 0;
  function ticksOut(seat: number): number {
    const marble = round.marbles.find((other) => other.seat === seat);
    return marble ? (marble.ticksFalling ?? -1) : Number.MAX_SAFE_INTEGER;
  }
  return seats
    .flatMap((seat, index) => (seat ? [index] : []))
    .sort((a, b) => wins(b) - wins(a) || ticksOut(a) - ticksOut(b));
}

/** The rivals on the rungs below this one. */
export const rivalsBeaten = ({ roundNumber }: SumoState): Set<RivalId> =>
  new Set(Array.from({ length: roundNumber - 1 }, (_, index) => rungAt(index + 1).rivals).flat());

/** When a bot takes a match, the winner is the person who did best. */
export function resultOf(state: SumoState): Pick<Status, 'winner' | 'ending'> {
  if (state.mode === 'ladder') return { ending: words('reached', { rung: state.roundNumber }) };
  const order = standings(state);
  const winner = PLAYERS[order.find((seat) => state.seats[seat]?.rival === null) ?? 0] ?? 1;
  const rival = state.seats[order[0] ?? 0]?.rival;
  const ending = rival
    ? words('botWinsMatch', { name: words(`${rival}.name`), player: winner })
    : words('playerWins', { player: winner });
  return { winner, ending };
}
