import type { Tilt } from '../../../firmware-protocol/action.ts';
import { fromLevel, type Orientation, poseOf } from './pose.ts';

export interface Sensor {
  /** Asks for permission where the browser wants that. Call it within a tap. */
  ask(): void;
  /** Takes the present pose as level, or the first one if none has come yet. */
  level(): void;
  /** A hard tilt can make the browser turn its picture. While this is on, that does not turn the steering. */
  holdAxes(on: boolean): void;
  /** In degrees from level. Nothing if the sensor is absent, refused or silent. */
  read(): Tilt | undefined;
}

/** Safari 16.4 gives the newer angle the wrong way round, so the older one goes first. */
const screenAngle = (): number =>
  (window.orientation as number | undefined) ?? screen.orientation?.angle ?? 0;

export function openSensor(onChange: () => void): Sensor {
  let latest: Orientation | undefined;
  let level: Tilt | undefined;
  let heldAngle: number | undefined;
  const pose = (): Tilt | undefined => latest && poseOf(latest, heldAngle ?? screenAngle());

  function hear({ beta, gamma }: DeviceOrientationEvent): void {
    // A device with no sensor sends one event with no angles.
    if (beta === null || gamma === null) return;
    latest = { beta, gamma };
    level ??= pose();
    onChange();
  }

  /** A listener from before permission was given may never be called, so it is added afresh then. */
  function listen(): void {
    removeEventListener('deviceorientation', hear);
    addEventListener('deviceorientation', hear);
  }
  listen();

  return {
    ask() {
      const asker = window.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;
      asker?.requestPermission?.().then(listen, () => undefined);
    },
    level() {
      if (heldAngle !== undefined) heldAngle = screenAngle();
      level = pose();
      onChange();
    },
    holdAxes(on) {
      heldAngle = on ? (heldAngle ?? screenAngle()) : undefined;
    },
    read() {
      const now = pose();
      return now && level && fromLevel(now, level);
    },
  };
}
