import { type PlayerNumber, PLAYERS } from '../../../../firmware-protocol/action.ts';

export interface Seats {
  /** The player of a controller's lines that name none. */
  take(id: string, greeting: string | undefined): PlayerNumber;
  leave(id: string): void;
}

/**
 * Controllers work together as player 1, unless they greet with the same name: the same sketch on four boards
 * is four players. One that comes back gets the seat it had, if that is free.
 */
export function createSeats(): Seats {
  const seats = new Map<string, { greeting: string; player: PlayerNumber; isPresent: boolean }>();

  return {
    take(id, greeting) {
      if (greeting === undefined) return 1;
      const own = seats.get(id);
      if (own?.isPresent) return own.player;
      const twins = [...seats.values()].filter((seat) => seat.isPresent && seat.greeting === greeting);
      const wishes = own?.greeting === greeting ? [own.player, ...PLAYERS] : PLAYERS;
      const player = wishes.find((wish) => !twins.some((twin) => twin.player === wish)) ?? 1;
      seats.set(id, { greeting, player, isPresent: true });
      return player;
    },
    leave(id) {
      const own = seats.get(id);
      if (own) own.isPresent = false;
    },
  };
}
