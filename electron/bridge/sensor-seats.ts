import { type PlayerNumber, PLAYERS } from '../../firmware-protocol/action.ts';

/** Gives the sensors that are wired to the box a player each, until the owner chooses otherwise. */
export interface SensorSeats {
  /** The player that it had before if that is free, or else the first free one, counting on from `first`. */
  take(sensor: string, first: PlayerNumber): PlayerNumber;
  leave(sensor: string): void;
  isAnyTaken(): boolean;
  /** Set during the first search of the I2C bus, so that its sensors come first on every boot. */
  isReserved: boolean;
}

export function createSensorSeats(): SensorSeats {
  const present = new Map<string, PlayerNumber>();
  const last = new Map<string, PlayerNumber>();
  return {
    isReserved: false,
    take(sensor, first) {
      const wishes = [last.get(sensor) ?? first, ...PLAYERS.slice(first - 1), ...PLAYERS];
      const player = wishes.find((wish) => ![...present.values()].includes(wish)) ?? first;
      present.set(sensor, player);
      last.set(sensor, player);
      return player;
    },
    isAnyTaken: () => present.size > 0,
    leave: (sensor) => void present.delete(sensor),
  };
}
