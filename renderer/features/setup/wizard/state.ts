import type { Control, PlayerNumber } from '../../../../firmware-protocol/action.ts';
import type { Mounting, Vector } from '../../../../electron/ipc/devices.ts';
import type { PinBinding } from '../../../../electron/ipc/setup.ts';
import type { Pose } from '../poses.ts';
import type { Signal } from '../signal.ts';
import { REVIEW, type Step, STEPS } from './steps.ts';

export interface Learned {
  player: PlayerNumber;
  control: Control;
  signal: Signal;
}

export interface Wizard {
  /** Pins that the config file sets: these are checked, not learned. */
  fixedPins: PinBinding[];
  index: number;
  waitedMs: number;
  /** This step's press. It counts once let go, so a stuck switch is never learned. */
  press?: { signal: Signal; heldMs: number; isSpoiled: boolean };
  learned: Learned[];
  rests: Pose[];
  dip?: { mounting: Mounting; heldMs: number };
  tilt: Partial<Record<PlayerNumber, { mounting: Mounting; neutral: Vector }>>;
  /** By step: what was wrong, until the step is answered. */
  faults: Record<number, string | undefined>;
  outcome?: 'save' | 'cancel';
}

export function startWizard(fixedPins: PinBinding[]): Wizard {
  return { fixedPins, index: 0, waitedMs: 0, learned: [], rests: [], tilt: {}, faults: {} };
}

export const stepOf = (wizard: Wizard): Step => STEPS[wizard.index] ?? REVIEW;

export const learnedFor = (
  { learned }: Wizard,
  player: PlayerNumber,
  control: Control,
): Learned | undefined => learned.find((one) => one.player === player && one.control === control);

/** What confirms and skips: A, or AI on a box with no A. */
export const confirmOf = (wizard: Wizard): Learned | undefined =>
  learnedFor(wizard, 1, 'a') ?? learnedFor(wizard, 1, 'ai');

export const cancelOf = (wizard: Wizard): Learned | undefined =>
  learnedFor(wizard, 1, 'b') ?? learnedFor(wizard, 1, 'reset');
