import type { Player } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import type { Event, State } from '../rules.ts';

/** Who has controls of their own in a game for two. Anyone may play for a colour that has none. */
export interface Seats {
  mayActFor(player: Player, colour: Player): boolean;
  /** True if each colour has its own controls. */
  areSeparate(): boolean;
  take(player: Player): void;
  leave(player: Player): void;
  /** The value of the `seats` option that carries them into the next game. */
  asOption(): string;
}

export function createSeats(run: Run<State, Event>): Seats {
  const { againstComputer, started } = run.state();
  // A saved game may be continued on another day, with other controllers plugged in.
  const kept = started ? undefined : run.options.seats;
  const taken = new Set(([1, 2] as const).filter((player) => (kept ?? '1').includes(String(player))));
  return {
    mayActFor: (player, colour) => againstComputer || player === colour || !taken.has(colour),
    areSeparate: () => !againstComputer && taken.size === 2,
    take: (player) => void taken.add(player),
    leave: (player) => void taken.delete(player),
    asOption: () => [...taken].join(''),
  };
}
