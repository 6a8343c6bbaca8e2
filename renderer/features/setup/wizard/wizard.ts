// The wizard's rules: signals and time go in, and what was learned comes out. It saves nothing itself.
import type { TiltReading } from '../../../../electron/ipc/devices.ts';
import { isDirection } from '../../../../firmware-protocol/action.ts';
import { isSameSignal, type Signal } from '../signal.ts';
import { checkControl, dropControl, learnControl } from './control-steps.ts';
import { obstacleOf, stuckFault, togetherFault, withFault } from './faults.ts';
import { missingOf } from './missing.ts';
import { confirmOf, learnedFor, type Wizard } from './state.ts';
import { moveOn, passStep, reopen, waitMs } from './steps.ts';
import { dropSensor, followTip, learnLevel } from './tilt-steps.ts';

/** A switch that is let go after this long leaves the wizard. One that is never let go is stuck. */
export const LEAVE_MS = 3000;
const STUCK_MS = 7000;
/** The same switch again, this soon after it answered, is a double press and not an answer to the next step. */
const DOUBLE_PRESS_MS = 500;
const WALKED_AWAY_MS = 60_000;

export type WizardEvent =
  | { type: 'signal'; signal: Signal; pressed: boolean }
  | { type: 'tick'; elapsedMs: number }
  /** From a touch, a click or a PC's keys. */
  | { type: 'skip' | 'save' | 'again' | 'leave' };

function skip(wizard: Wizard, sensors: TiltReading[]): Wizard {
  const { step } = wizard;
  if (step.kind === 'review') return { ...wizard, outcome: 'leave' };
  if (step.kind === 'check') return dropControl(wizard, step, sensors);
  return step.kind === 'tip' ? dropSensor(wizard, step, sensors) : passStep(wizard, sensors);
}

function save(wizard: Wizard): Wizard {
  const wasSeen = wizard.step.kind === 'review' && wizard.waitedMs >= DOUBLE_PRESS_MS;
  return wasSeen && !obstacleOf(wizard) ? { ...wizard, outcome: 'save' } : wizard;
}

function askAgain(wizard: Wizard, sensors: TiltReading[]): Wizard {
  if (wizard.waitedMs < DOUBLE_PRESS_MS) return wizard;
  return moveOn(
    reopen(
      wizard,
      missingOf(wizard, sensors).flatMap(({ steps }) => steps),
    ),
    sensors,
  );
}

function answer(wizard: Wizard, signal: Signal, sensors: TiltReading[]): Wizard {
  const { step } = wizard;
  if (wizard.waitedMs < DOUBLE_PRESS_MS && isSameSignal(signal, wizard.lastAnswer)) return wizard;
  const isConfirm = isSameSignal(signal, confirmOf(wizard)?.signal);
  switch (step.kind) {
    case 'learn':
      return learnControl(wizard, step, signal, sensors);
    case 'check':
      return checkControl(wizard, step, signal, sensors);
    case 'level': {
      const isOwnA = isSameSignal(signal, learnedFor(wizard, step.player, 'a')?.signal);
      return isConfirm || isOwnA
        ? learnLevel({ ...wizard, lastAnswer: signal }, step.player, sensors)
        : wizard;
    }
    case 'tip':
      return wizard;
    case 'review':
      return isConfirm && !obstacleOf(wizard) ? save(wizard) : askAgain(wizard, sensors);
  }
}

function hearSignal(wizard: Wizard, signal: Signal, pressed: boolean, sensors: TiltReading[]): Wizard {
  const { press, step } = wizard;
  if (!press) return pressed ? { ...wizard, press: { signal, heldMs: 0, isSpoiled: false } } : wizard;
  if (isSameSignal(signal, press.signal)) {
    if (pressed) return wizard;
    if (press.heldMs >= LEAVE_MS) return { ...wizard, outcome: 'leave' };
    const letGo = { ...wizard, press: undefined };
    return press.isSpoiled ? letGo : answer(letGo, signal, sensors);
  }
  // A pad may report one push as both a button and an axis. Other switches have a wire each.
  if (!pressed || step.kind !== 'learn' || signal.kind === 'pad' || signal.kind !== press.signal.kind)
    return wizard;
  const fault = togetherFault(press.signal, signal, isDirection(step.control));
  return withFault({ ...wizard, waitedMs: 0, press: { ...press, isSpoiled: true } }, fault);
}

function tick(wizard: Wizard, elapsedMs: number, sensors: TiltReading[]): Wizard {
  const { press, step } = wizard;
  if (press && press.heldMs < STUCK_MS)
    return { ...wizard, press: { ...press, heldMs: press.heldMs + elapsedMs } };
  if (press) return withFault({ ...wizard, press: undefined, waitedMs: 0 }, stuckFault(press.signal));
  const waited = { ...wizard, waitedMs: wizard.waitedMs + elapsedMs, idleMs: wizard.idleMs + elapsedMs };
  if (step.kind !== 'review' && waited.idleMs >= WALKED_AWAY_MS) return { ...wizard, outcome: 'leave' };
  if (waited.waitedMs >= waitMs(wizard)) return skip(wizard, sensors);
  return step.kind === 'tip' ? followTip(waited, step, elapsedMs, sensors) : waited;
}

/** `sensors` are the steady readings of the tilt sensors at this moment. */
export function stepWizard(before: Wizard, event: WizardEvent, sensors: TiltReading[]): Wizard {
  if (before.outcome) return before;
  if (event.type === 'tick') return tick(before, event.elapsedMs, sensors);
  const wizard = { ...before, idleMs: 0 };
  switch (event.type) {
    case 'signal':
      return hearSignal(wizard, event.signal, event.pressed, sensors);
    case 'skip':
      return skip(wizard, sensors);
    case 'save':
      return save(wizard);
    case 'again':
      return askAgain(wizard, sensors);
    case 'leave':
      return { ...wizard, outcome: 'leave' };
  }
}
