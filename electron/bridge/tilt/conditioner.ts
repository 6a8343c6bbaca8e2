import type { Action, Player, Tilt } from '../../../firmware-protocol/action.ts';
import type { Reading, Vector } from '../../ipc/devices.ts';
import { tiltDegrees } from '../../ipc/mounting.ts';
import { isSame } from '../source.ts';
import type { BridgeConfig } from '../types.ts';
import { type Filter, startFilter, stepFilter } from './filter.ts';
import { LEVEL, scaleTilt } from './scale.ts';

/** When no sample follows within this time, the last one is taken at its word. */
const SETTLE_MS = 120;

export interface Conditioner {
  sample(device: string, player: Player, milliG: Vector): void;
  configure(config: BridgeConfig['tilt']): void;
  /** Each sensor's last sample. */
  latest(): Reading[];
  /** The device has gone: its tilt returns to zero. */
  drop(device: string): void;
}

/** One sensor's samples for one player. */
interface Track {
  device: string;
  player: Player;
  milliG: Vector;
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
  const shown = new Map<Player, Tilt>();
  let config = initial;

  const degreesOf = ({ milliG, player }: Track): Tilt =>
    tiltDegrees(milliG, config[player].mounting, config[player].neutral);

  /** Of two sensors the one tipped further counts, so that one left on the table does not fight the other. */
  function show(player: Player): void {
    let tilt = LEVEL;
    for (const track of tracks.values()) {
      const isFurther = Math.hypot(track.tilt.x, track.tilt.y) > Math.hypot(tilt.x, tilt.y);
      if (track.player === player && isFurther) tilt = track.tilt;
    }
    if (isSame(tilt, shown.get(player))) return;
    shown.set(player, tilt);
    emit({ type: 'tilt', player, ...tilt });
  }

  function settle(track: Track): void {
    track.filter = undefined;
    track.tilt = scaleTilt(degreesOf(track), config[track.player]);
    show(track.player);
  }

  function addTrack(key: string, device: string, player: Player, milliG: Vector): Track {
    const settleTimer = setTimeout(() => settle(track), SETTLE_MS);
    const track: Track = { device, player, milliG, sampledAtMs: 0, tilt: LEVEL, settleTimer };
    tracks.set(key, track);
    return track;
  }

  return {
    sample(device, player, milliG) {
      const key = `${player} ${device}`;
      const track = tracks.get(key) ?? addTrack(key, device, player, milliG);
      const atMs = nowMs();
      track.milliG = milliG;
      track.filter = track.filter
        ? stepFilter(track.filter, degreesOf(track), atMs - track.sampledAtMs)
        : startFilter(degreesOf(track));
      track.sampledAtMs = atMs;
      track.settleTimer.refresh();
      track.tilt = scaleTilt(track.filter.degrees, config[player], track.tilt);
      show(player);
    },
    configure(next) {
      if (isSame(config, next)) return;
      config = next;
      tracks.forEach(settle);
    },
    latest: () =>
      [...tracks.values()].map(({ device, player, milliG }) => ({
        kind: 'acceleration',
        device,
        player,
        milliG,
      })),
    drop(device) {
      for (const [key, track] of tracks) {
        if (track.device !== device) continue;
        clearTimeout(track.settleTimer);
        tracks.delete(key);
        show(track.player);
      }
    },
  };
}
