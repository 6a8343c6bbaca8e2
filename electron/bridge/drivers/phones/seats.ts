// Who has which seat, and who is next. It knows nothing of time or the network.
import { type PlayerNumber, PLAYERS } from '../../../../firmware-protocol/action.ts';

export interface Sitter {
  player?: PlayerNumber;
  /** The seat that it lost by staying away, which it takes again if it can. */
  formerPlayer?: PlayerNumber;
  isAway: boolean;
}

export const seatedOf = <One extends Sitter>(line: readonly One[]): One[] =>
  PLAYERS.flatMap((player) => line.filter((one) => one.player === player));

export const queueOf = <One extends Sitter>(line: readonly One[]): One[] =>
  line.filter(({ player }) => player === undefined);

/**
 * Who should sit where. Empty seats go to the first in the queue who are there; one who is away keeps their
 * place. With `movesUp`, those who sit already close the gaps first.
 */
export function planSeats<One extends Sitter>(
  line: readonly One[],
  movesUp: boolean,
): Map<One, PlayerNumber> {
  const plan = new Map<One, PlayerNumber>();
  for (const one of [...seatedOf(line), ...queueOf(line).filter(({ isAway }) => !isAway)]) {
    const free = PLAYERS.filter((player) => ![...plan.values()].includes(player));
    const own = movesUp ? undefined : (one.player ?? one.formerPlayer);
    const seat = free.find((player) => player === own) ?? free[0];
    if (!seat) break;
    plan.set(one, seat);
  }
  return plan;
}
