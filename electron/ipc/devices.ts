import type { Control, Player } from '../../firmware-protocol/action.ts';

/** Milli-g along the sensor's own axes. */
export type Vector = readonly [x: number, y: number, z: number];

export const AXES = ['+x', '-x', '+y', '-y', '+z', '-z'] as const;
export type Axis = (typeof AXES)[number];

/** Which of the sensor's axes point to the player's right, and to the ceiling: 24 ways in all. */
export interface Mounting {
  right: Axis;
  up: Axis;
}

/** What a source saw, before it is mapped to an action. `pin` is a BCM number. */
export type Reading =
  | { kind: 'pin'; device: string; pin: number; pressed: boolean }
  | { kind: 'button'; device: string; player: Player; control: Control; pressed: boolean }
  | { kind: 'acceleration'; device: string; player: Player; milliG: Vector };

export interface DeviceStatus {
  id: string;
  kind: 'serial' | 'gpio' | 'sensor' | 'gamepad';
  name: string;
  state: 'connected' | 'waiting' | 'missing' | 'failed';
  /** What is wrong and what to try. Set only when the owner should be told on screen. */
  problem?: string;
  droppedLines: number;
  /** GPIO pins that have been low ever since they were first listened to, and so count as no press. */
  stuckPins?: number[];
}
