import type { Text } from '../../apps/kit/text.ts';
import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';

/** Milli-g along the sensor's own axes. */
export type Vector = readonly [x: number, y: number, z: number];

export const AXES = ['+x', '-x', '+y', '-y', '+z', '-z'] as const;
export type Axis = (typeof AXES)[number];

/** Which of the sensor's axes point to the player's right, and to the ceiling: 24 ways in all. */
export interface Mounting {
  right: Axis;
  up: Axis;
}

/** What a driver saw, before it is mapped to an action. `pin` is a BCM number. */
export type Reading =
  { kind: 'pin'; device: string; pin: number; pressed: boolean } | ButtonReading | TiltReading;

export interface ButtonReading {
  kind: 'button';
  device: string;
  /** Set for a controller's buttons, which go to the same player as this sensor of it. */
  sensor?: string;
  player: PlayerNumber;
  control: Control;
  pressed: boolean;
}

export interface TiltReading {
  kind: 'acceleration';
  device: string;
  /**
   * The key of its calibration in `Wiring.sensors`, which stays the same when it is plugged in again.
   * It is the device's id, with `#2` added for a controller's lines that name player 2, and likewise for 3 and 4.
   */
  sensor: string;
  /** Whom it steers now. */
  player: PlayerNumber;
  milliG: Vector;
  /** From a gyroscope: degrees a second about the same axes, right-handed. */
  turnRate?: Vector;
}

/** A sensor that has sent a sample, with the calibration in force for it, wherever that is stored. */
export interface SensorStatus {
  /** The `sensor` of its readings. */
  id: string;
  player: PlayerNumber;
  mounting: Mounting;
  neutral: Vector | null;
}

export interface DeviceStatus {
  id: string;
  kind: 'serial' | 'gpio' | 'sensor' | 'gamepad';
  /** In English. */
  name: string;
  /** What to draw for the name, where the device has not named itself. */
  nameWords?: Text;
  state: 'connected' | 'waiting' | 'missing' | 'failed';
  /** What is wrong and what to try. Set only when the owner should be told on screen. */
  problemWords?: Text[];
  /** The same in English, for logs and scripts. */
  problem?: string;
  droppedLines: number;
  sensors?: SensorStatus[];
  /** All the controls that it has, if it has said. */
  controls?: Control[];
  /** GPIO pins that have been low ever since they were first listened to, and so count as no press. */
  stuckPins?: number[];
}
