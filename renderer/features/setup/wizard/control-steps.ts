// Learning a control, and checking it.
import type { TiltReading } from '../../../../electron/ipc/devices.ts';
import { playerControlName, signalName } from '../names.ts';
import { isSameSignal, type Signal } from '../signal.ts';
import { words } from '../words.ts';
import { withFault, wrongWireFault } from './faults.ts';
import { confirmOf, type ControlStep, learnedFor, type Wizard } from './state.ts';
import { moveOn, passStep, reopen } from './steps.ts';

export function learnControl(
  wizard: Wizard,
  step: ControlStep,
  signal: Signal,
  sensors: TiltReading[],
): Wizard {
  const skippers = [confirmOf(wizard), learnedFor(wizard, step.player, 'a')];
  if (skippers.some((one) => isSameSignal(signal, one?.signal)))
    return passStep({ ...wizard, lastAnswer: undefined }, sensors);
  const fault = wrongWireFault(wizard, step, signal);
  // A fault restarts the wait, to leave time for reading it and trying again.
  if (fault) return withFault({ ...wizard, waitedMs: 0 }, fault);
  const learned = [...wizard.learned, { player: step.player, control: step.control, signal }];
  return passStep(withFault({ ...wizard, learned, lastAnswer: signal }, undefined), sensors);
}

/** If another switch answers, one of the two answers was a slip. Both controls are then learned again. */
export function checkControl(
  wizard: Wizard,
  step: ControlStep,
  signal: Signal,
  sensors: TiltReading[],
): Wizard {
  const expected = learnedFor(wizard, step.player, step.control);
  if (!expected || isSameSignal(signal, confirmOf(wizard)?.signal)) return wizard;
  if (isSameSignal(signal, expected.signal)) return passStep({ ...wizard, lastAnswer: signal }, sensors);

  const doubted = wizard.learned.filter((one) => one === expected || isSameSignal(signal, one.signal));
  const fault = words('fault.mismatch', {
    control: playerControlName(step),
    learned: signalName(expected.signal),
    signal: signalName(signal),
  });
  let after: Wizard = {
    ...wizard,
    lastAnswer: signal,
    learned: wizard.learned.filter((one) => !doubted.includes(one)),
  };
  for (const { player, control } of doubted) {
    const learn = { kind: 'learn', player, control } as const;
    after = withFault(reopen(after, [learn, { ...learn, kind: 'check' }]), fault, learn);
  }
  return moveOn(after, sensors);
}

/** A control that fails its check is not kept. */
export function dropControl(wizard: Wizard, step: ControlStep, sensors: TiltReading[]): Wizard {
  const learned = wizard.learned.filter((one) => one !== learnedFor(wizard, step.player, step.control));
  const fault = words('fault.silent', { control: playerControlName(step) });
  return moveOn(withFault({ ...wizard, learned }, fault, { ...step, kind: 'learn' }), sensors);
}
