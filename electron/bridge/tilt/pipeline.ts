import type { Action, PlayerNumber, Tilt } from '../../../firmware-protocol/action.ts';
import type { SensorStatus, TiltReading, Vector } from '../../ipc/devices.ts';
import { LEAST_GRAVITY_MILLI_G } from '../../ipc/mounting.ts';
import type { TiltSetting } from '../../ipc/setup.ts';
import { size } from '../../ipc/vector.ts';
import { isSame } from '../driver.ts';
import { playerOf, settingOf, type TiltConfig } from './calibration.ts';
import { LEVEL, scaleTilt } from './scale.ts';
import { createTrack, type Track } from './track.ts';

/** When no sample follows within this time, the last one counts in full. */
const SETTLE_MS = 120;

export interface TiltPipeline {
  sample(reading: TiltReading): void;
  configure(config: TiltConfig): void;
  /** While on, each sensor's present pose counts as level. One that has sent nothing yet keeps its calibration. */
  level(on: boolean): void;
  /** Each sensor's last sample. */
  latest(): TiltReading[];
  /** The device has gone, so its tilt returns to zero. */
  drop(device: string): void;
}

export interface TiltListener {
  emit(action: Action): void;
  sensorsChanged(device: string, sensors: SensorStatus[]): void;
}

interface Sensor {
  reading: TiltReading;
  track: Track;
  tilt: Tilt;
  settleTimer: NodeJS.Timeout;
}

/** Takes each sample through calibration, filter and dead zone. Only a changed tilt becomes an action. */
export function createTiltPipeline(
  initial: TiltConfig,
  listener: TiltListener,
  nowMs: () => number,
): TiltPipeline {
  const sensors = new Map<string, Sensor>();
  const shown = new Map<PlayerNumber, Tilt>();
  /** By sensor: the pose that counts as level for now, in place of the stored one. */
  const levels = new Map<string, Vector>();
  let config = initial;

  function settingNow(reading: TiltReading): TiltSetting {
    const stored = settingOf(reading, config);
    return { ...stored, neutral: levels.get(reading.sensor) ?? stored.neutral };
  }

  /** Of two sensors the one tipped further counts, so that one left on the table does not fight the other. */
  function show(player: PlayerNumber): void {
    let tilt = LEVEL;
    for (const sensor of sensors.values()) {
      const isFurther = Math.hypot(sensor.tilt.x, sensor.tilt.y) > Math.hypot(tilt.x, tilt.y);
      if (playerOf(sensor.reading, config) === player && isFurther) tilt = sensor.tilt;
    }
    if (isSame(tilt, shown.get(player))) return;
    shown.set(player, tilt);
    listener.emit({ type: 'tilt', player, ...tilt });
  }

  function recalibrate(some: Sensor[]): void {
    for (const sensor of some) {
      const setting = settingNow(sensor.reading);
      sensor.tilt = scaleTilt(sensor.track.recalibrate(setting), setting);
    }
    const players = some.map(({ reading }) => playerOf(reading, config));
    new Set([...shown.keys(), ...players]).forEach(show);
  }

  const latest = (): TiltReading[] => [...sensors.values()].map(({ reading }) => reading);

  function describe(device: string): void {
    const own = latest().filter((reading) => reading.device === device);
    const statuses = own.map((reading) => {
      const { mounting, neutral } = settingOf(reading, config);
      return { id: reading.sensor, player: playerOf(reading, config), mounting, neutral };
    });
    listener.sensorsChanged(device, statuses);
  }

  function addSensor(reading: TiltReading): Sensor {
    const settleTimer = setTimeout(() => {
      sensor.track.settle();
      recalibrate([sensor]);
    }, SETTLE_MS);
    const sensor: Sensor = { reading, track: createTrack(), tilt: LEVEL, settleTimer };
    sensors.set(reading.sensor, sensor);
    describe(reading.device);
    return sensor;
  }

  return {
    latest,
    sample(reading) {
      const sensor = sensors.get(reading.sensor) ?? addSensor(reading);
      const setting = settingNow(reading);
      sensor.reading = reading;
      sensor.settleTimer.refresh();
      sensor.tilt = scaleTilt(sensor.track.sample(reading, nowMs(), setting), setting, sensor.tilt);
      show(playerOf(reading, config));
    },
    configure(next) {
      if (isSame(config, next)) return;
      // Recentring in the middle of a levelled game must take effect at once.
      for (const reading of latest()) {
        if (!isSame(settingOf(reading, config).neutral, settingOf(reading, next).neutral)) {
          levels.delete(reading.sensor);
        }
      }
      config = next;
      recalibrate([...sensors.values()]);
      for (const { device } of latest()) describe(device);
    },
    level(on) {
      levels.clear();
      for (const [id, { track }] of on ? sensors : []) {
        if (size(track.pose()) >= LEAST_GRAVITY_MILLI_G) levels.set(id, track.pose());
      }
      recalibrate([...sensors.values()]);
    },
    drop(device) {
      for (const [id, { reading, settleTimer }] of sensors) {
        if (reading.device !== device) continue;
        clearTimeout(settleTimer);
        sensors.delete(id);
        show(playerOf(reading, config));
        describe(device);
      }
    },
  };
}
