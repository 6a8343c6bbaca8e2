import type { Text } from '../../../../apps/kit/text.ts';
import type { Mounting, TiltReading, Vector } from '../../../../electron/ipc/devices.ts';
import type { PinBinding } from '../../../../electron/ipc/setup.ts';
import type { Control, PlayerControl, PlayerNumber } from '../../../../firmware-protocol/action.ts';
import type { Signal } from '../signal.ts';

export interface Learned extends PlayerControl {
  signal: Signal;
}

/** One tilt sensor, and the player whom it will steer. */
export type SensorOfPlayer = Pick<TiltReading, 'sensor' | 'device' | 'player'>;

export interface LearnedSensor extends SensorOfPlayer {
  neutral: Vector;
  /** Unset until it has been dipped. */
  mounting?: Mounting;
}

export type ControlStep = { kind: 'learn' | 'check' } & PlayerControl;
/** `direction` is where the ball must roll: to the right while the mounting is learned, and elsewhere to check it. */
export type TipStep = { kind: 'tip'; direction: 'right' | 'left' | 'up' } & SensorOfPlayer;
/** The player holds the box as it will be played. */
export type LevelStep = { kind: 'level'; player: PlayerNumber };
export type AskingStep = ControlStep | LevelStep | TipStep;
export type Step = AskingStep | { kind: 'review' };

/** What the config file sets. The wizard checks these, and cannot change them. */
export interface Fixed {
  pins: PinBinding[];
  mountings: Partial<Record<PlayerNumber, Mounting>>;
}

export interface Wizard {
  fixed: Fixed;
  step: Step;
  /** The ids of the steps that have been answered or skipped. */
  passed: string[];
  learned: Learned[];
  sensors: LearnedSensor[];
  /** By step id: what was wrong, until the step is answered. */
  faults: Record<string, Text | undefined>;
  /** How long this step has waited, and how long it is since anybody did anything. */
  waitedMs: number;
  idleMs: number;
  /** The press under way. It counts once let go, so a stuck switch is never learned. */
  press?: { signal: Signal; heldMs: number; isSpoiled: boolean };
  /** The switch that answered the step before. */
  lastAnswer?: Signal;
  /** How the sensor is being tipped, and for how long it has been. */
  tipping?: { way: string; heldMs: number };
  outcome?: 'save' | 'leave';
}

export function startWizard(fixed: Fixed): Wizard {
  const step: Step = { kind: 'learn', player: 1, control: 'a' };
  return { fixed, step, passed: [], learned: [], sensors: [], faults: {}, waitedMs: 0, idleMs: 0 };
}

export const learnedFor = (
  { learned }: Wizard,
  player: PlayerNumber,
  control: Control,
): Learned | undefined => learned.find((one) => one.player === player && one.control === control);

/** The button that confirms and skips: A, or AI on a box with no A. */
export const confirmOf = (wizard: Wizard): Learned | undefined =>
  learnedFor(wizard, 1, 'a') ?? learnedFor(wizard, 1, 'ai');

/** A sensor on a controller goes to the player who gave that controller's buttons. */
export function playerOfButtons({ learned }: Wizard, sensor: string): PlayerNumber | undefined {
  return learned.find(({ signal }) => signal.kind === 'serial' && signal.sensor === sensor)?.player;
}
