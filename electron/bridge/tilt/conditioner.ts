import type { Action, PlayerNumber, Tilt } from '../../../firmware-protocol/action.ts';
import type { TiltReading, Vector } from '../../ipc/devices.ts';
import { tiltDegrees } from '../../ipc/mounting.ts';
import { isSame } from '../source.ts';
import type { BridgeConfig, TiltConfig } from '../types.ts';
import { type Filter, startFilter, stepFilter } from './filter.ts';
import { LEVEL, scaleTilt } from './scale.ts';

/** When no sample follows within this time, the last one is taken at its word. */
const SETTLE_MS = 120;

export interface Conditioner {
  sample(reading: TiltReading): void;
  assign(reading: TiltReading): TiltReading;
  configure(config: BridgeConfig['tilt']): void;
  level(on: boolean): void;
  /** Each sensor's last sample. */
  latest(): TiltReading[];
  /** The device has gone: its tilt returns to zero. */
  drop(device: string): void;
}

interface Track {
  reading: TiltReading;
  sampledAtMs: number;
  /** Unset once the samples have paused. */
  filter?: Filter;
  tilt: Tilt;
  settleTimer: NodeJS.Timeout;
}

/** Sample, mounting, neutral pose, filter, dead zone. Only a changed tilt becomes an action. */
export function createConditioner(
  initial: BridgeConfig['tilt'],
  emit: (action: Action) => void,
  nowMs: () => number,
): Conditioner {
  const tracks = new Map<string, Track>();
  const shown = new Map<PlayerNumber, Tilt>();
  let levels = new Map<string, Vector>();
  let config = initial;

  const playerOf = ({ sensor, player }: TiltReading): PlayerNumber =>
    config.sensors[sensor]?.player ?? player;
  const assign = (reading: TiltReading): TiltReading => ({ ...reading, player: playerOf(reading) });

  function settingOf(reading: TiltReading): TiltConfig {
    const player = playerOf(reading);
    const own = config.sensors[reading.sensor];
    const home = config.players[reading.player];
    return {
      ...config.players[player],
      ...(!config.fixedMountings.includes(player) && { mounting: own?.mounting ?? home.mounting }),
      neutral: levels.get(reading.sensor) ?? own?.neutral ?? home.neutral,
    };
  }

  function degreesOf({ reading }: Track): Tilt {
    const { mounting, neutral } = settingOf(reading);
    return tiltDegrees(reading.milliG, mounting, neutral);
  }

  /** Of two sensors the one tipped further counts, so that one left on the table does not fight the other. */
  function show(player: PlayerNumber): void {
    let tilt = LEVEL;
    for (const track of tracks.values()) {
      const isFurther = Math.hypot(track.tilt.x, track.tilt.y) > Math.hypot(tilt.x, tilt.y);
      if (playerOf(track.reading) === player && isFurther) tilt = track.tilt;
    }
    if (isSame(tilt, shown.get(player))) return;
    shown.set(player, tilt);
    emit({ type: 'tilt', player, ...tilt });
  }

  function settle(track: Track): void {
    track.filter = undefined;
    track.tilt = scaleTilt(degreesOf(track), settingOf(track.reading));
    show(playerOf(track.reading));
  }

  function addTrack(reading: TiltReading): Track {
    const settleTimer = setTimeout(() => settle(track), SETTLE_MS);
    const track: Track = { reading, sampledAtMs: 0, tilt: LEVEL, settleTimer };
    tracks.set(reading.sensor, track);
    return track;
  }

  return {
    assign,
    sample(reading) {
      const track = tracks.get(reading.sensor) ?? addTrack(reading);
      const atMs = nowMs();
      track.reading = reading;
      track.filter = track.filter
        ? stepFilter(track.filter, degreesOf(track), atMs - track.sampledAtMs)
        : startFilter(degreesOf(track));
      track.sampledAtMs = atMs;
      track.settleTimer.refresh();
      track.tilt = scaleTilt(track.filter.degrees, settingOf(reading), track.tilt);
      show(playerOf(reading));
    },
    configure(next) {
      if (isSame(config, next)) return;
      config = next;
      tracks.forEach(settle);
      for (const player of shown.keys()) show(player);
    },
    level(on) {
      levels = new Map(on ? [...tracks].map(([sensor, { reading }]) => [sensor, reading.milliG]) : []);
      tracks.forEach(settle);
    },
    latest: () => [...tracks.values()].map(({ reading }) => assign(reading)),
    drop(device) {
      for (const [sensor, track] of tracks) {
        if (track.reading.device !== device) continue;
        clearTimeout(track.settleTimer);
        tracks.delete(sensor);
        show(playerOf(track.reading));
      }
    },
  };
}
