import type { PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { LearnedSensor, TiltSetting } from '../../ipc/setup.ts';

export interface TiltConfig {
  players: Record<PlayerNumber, TiltSetting>;
  sensors: Record<string, LearnedSensor>;
  /** The players whose mounting the config file sets, which wins over a sensor's own. */
  fixedMountings: PlayerNumber[];
}

/** As its driver reports it: `player` is the one that it steers unless the owner has chosen another. */
interface Source {
  sensor?: string;
  player: PlayerNumber;
}

export function playerOf({ sensor = '', player }: Source, config: TiltConfig): PlayerNumber {
  return config.sensors[sensor]?.player ?? player;
}

/** Sensitivity and the dead zone belong to the player. The mounting and the level pose go with the sensor. */
export function settingOf(source: Required<Source>, config: TiltConfig): TiltSetting {
  const player = playerOf(source, config);
  const own = config.sensors[source.sensor];
  // Version 1.0 kept the calibration under the sensor's player, and the config file still does.
  const inherited = config.players[source.player];
  return {
    ...config.players[player],
    ...(!config.fixedMountings.includes(player) && { mounting: own?.mounting ?? inherited.mounting }),
    neutral: own?.neutral ?? inherited.neutral,
  };
}
