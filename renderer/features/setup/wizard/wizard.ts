// The wizard's rules: signals and time go in, and what was learned comes out. It saves nothing itself.
import { type Control, isDirection, type PlayerNumber } from '../../../../firmware-protocol/action.ts';
import { mountingFrom } from '../../../../electron/ipc/mounting.ts';
import type { Pose } from '../poses.ts';
import { isSameSignal, type Signal } from '../signal.ts';
import { obstacleOf, stuckFault, togetherFault, wrongWireFault } from './faults.ts';
import { cancelOf, confirmOf, learnedFor, stepOf, type Wizard } from './state.ts';
import { indexOfControl, REVIEW, STEPS, waitMs } from './steps.ts';

const STUCK_MS = 4000;
/** A jolt can point any way; a dip lasts. */
const DIP_MS = 300;

export type WizardEvent =
  | { type: 'signal'; signal: Signal; pressed: boolean }
  | { type: 'tick'; elapsedMs: number }
  | { type: 'skip' };

function isWorthAsking(wizard: Wizard, index: number, poses: Pose[]): boolean {
  const step = STEPS[index] ?? REVIEW;
  if (step.kind === 'review') return true;
  const { player } = step;
  const wasAnswered = (control: Control): boolean =>
    !!learnedFor(wizard, player, control) || !!wizard.faults[indexOfControl(player, control)];
  if (step.kind === 'dip') return wizard.rests.some((rest) => rest.player === player);
  if (step.kind === 'level') return !!confirmOf(wizard) && poses.some((pose) => pose.player === player);
  if (player === 2) return step.control === 'a' ? !!confirmOf(wizard) : !!learnedFor(wizard, 2, 'a');
  // One silent direction is a broken wire; two are a box with no joystick.
  if (step.control === 'left' || step.control === 'right') return wasAnswered('up') || wasAnswered('down');
  return !['difficulty', 'startstop', 'power'].includes(step.control) || !!confirmOf(wizard);
}

function advance(wizard: Wizard, poses: Pose[]): Wizard {
  if (stepOf(wizard).kind === 'review') return { ...wizard, outcome: 'cancel' };
  let index = wizard.index + 1;
  while (!isWorthAsking(wizard, index, poses)) index++;
  return { ...wizard, index, waitedMs: 0, press: undefined, dip: undefined };
}

/** A fault restarts the wait, to leave time for reading it and trying again. */
function withFault(wizard: Wizard, fault: string | undefined): Wizard {
  return { ...wizard, waitedMs: 0, faults: { ...wizard.faults, [wizard.index]: fault } };
}

function answer(wizard: Wizard, signal: Signal, poses: Pose[]): Wizard {
  const step = stepOf(wizard);
  const isConfirm = isSameSignal(signal, confirmOf(wizard)?.signal);
  if (step.kind === 'review') {
    if (obstacleOf(wizard) || isSameSignal(signal, cancelOf(wizard)?.signal)) return advance(wizard, poses);
    return isConfirm ? { ...wizard, outcome: 'save' } : wizard;
  }
  if (
    step.kind === 'level' &&
    (isConfirm || isSameSignal(signal, learnedFor(wizard, step.player, 'a')?.signal))
  ) {
    return advance({ ...wizard, rests: poses.filter(({ player }) => player === step.player) }, poses);
  }
  if (isConfirm) return advance(wizard, poses);
  if (step.kind !== 'control') return wizard;

  const fault = wrongWireFault(wizard, step, signal);
  if (fault) return withFault(wizard, fault);
  const learned = [...wizard.learned, { player: step.player, control: step.control, signal }];
  return advance(withFault({ ...wizard, learned }, undefined), poses);
}

function hearSignal(wizard: Wizard, signal: Signal, pressed: boolean, poses: Pose[]): Wizard {
  const { press } = wizard;
  if (!press) return pressed ? { ...wizard, press: { signal, heldMs: 0, isSpoiled: false } } : wizard;
  if (isSameSignal(signal, press.signal)) {
    if (pressed) return wizard;
    const letGo = { ...wizard, press: undefined };
    return press.isSpoiled ? letGo : answer(letGo, signal, poses);
  }
  const step = stepOf(wizard);
  if (!pressed || step.kind !== 'control' || signal.kind !== 'pin' || press.signal.kind !== 'pin')
    return wizard;
  const fault = togetherFault(press.signal, signal, isDirection(step.control));
  return withFault({ ...wizard, press: { ...press, isSpoiled: true } }, fault);
}

function followDip(wizard: Wizard, player: PlayerNumber, elapsedMs: number, poses: Pose[]): Wizard {
  for (const { device, milliG: neutral } of wizard.rests) {
    const pose = poses.find((other) => other.device === device && other.player === player);
    const mounting = pose && mountingFrom(neutral, pose.milliG);
    if (!mounting) continue;
    const heldMs = wizard.dip?.mounting.right === mounting.right ? wizard.dip.heldMs + elapsedMs : 0;
    if (heldMs < DIP_MS) return { ...wizard, dip: { mounting, heldMs } };
    return advance({ ...wizard, tilt: { ...wizard.tilt, [player]: { mounting, neutral } } }, poses);
  }
  return { ...wizard, dip: undefined };
}

function tick(wizard: Wizard, elapsedMs: number, poses: Pose[]): Wizard {
  const { press } = wizard;
  const step = stepOf(wizard);
  if (press && press.heldMs < STUCK_MS) {
    return { ...wizard, press: { ...press, heldMs: press.heldMs + elapsedMs } };
  }
  if (press) return withFault({ ...wizard, press: undefined }, stuckFault(press.signal));
  const waited = { ...wizard, waitedMs: wizard.waitedMs + elapsedMs };
  if (waited.waitedMs >= waitMs(step)) return advance(wizard, poses);
  return step.kind === 'dip' ? followDip(waited, step.player, elapsedMs, poses) : waited;
}

export function stepWizard(wizard: Wizard, event: WizardEvent, poses: Pose[]): Wizard {
  if (wizard.outcome) return wizard;
  if (event.type === 'skip') return advance(wizard, poses);
  if (event.type === 'tick') return tick(wizard, event.elapsedMs, poses);
  return hearSignal(wizard, event.signal, event.pressed, poses);
}
