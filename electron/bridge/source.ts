import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import type { DeviceStatus, Reading } from '../ipc/devices.ts';

/** Where every source reports. */
export interface Sink {
  /** `part` tells apart two things on one device that work the same control. */
  reading(reading: Reading, part?: string): void;
  column(player: PlayerNumber, column: number): void;
  /** A device that is no longer `connected` lets go of its controls and its tilt. */
  status(status: DeviceStatus): void;
  /** Takes the device off the list. */
  forget(id: string): void;
}

export interface Source<Config> {
  /** Starts the source, or changes it with as little reopening as will do. */
  configure(config: Config): void;
  close(): Promise<void>;
}

export interface PlayerControl {
  player: PlayerNumber;
  control: Control;
}

/** For the plain data of configs and statuses. */
export { isDeepStrictEqual as isSame } from 'node:util';
