// What the wizard says when a wire is wrong.
import type { Text } from '../../../../apps/kit/text.ts';
import type { PinBinding } from '../../../../electron/ipc/setup.ts';
import { type Control, DIRECTIONS, type PlayerControl } from '../../../../firmware-protocol/action.ts';
import { controlName, pinName, playerControlName, signalName } from '../names.ts';
import { isSameSignal, type Signal } from '../signal.ts';
import { words } from '../words.ts';
import { confirmOf, learnedFor, type Step, type Wizard } from './state.ts';
import { stepId } from './steps.ts';

/** Notes a fault, or clears it, for this step unless another is named. */
export function withFault(wizard: Wizard, fault: Text | undefined, step: Step = wizard.step): Wizard {
  return { ...wizard, faults: { ...wizard.faults, [stepId(step)]: fault } };
}

export function stuckFault(signal: Signal): Text {
  return words(signal.kind === 'pin' ? 'fault.stuckPin' : 'fault.stuck', { signal: signalName(signal) });
}

export function togetherFault(first: Signal, second: Signal, isStick: boolean): Text {
  return words(isStick ? 'fault.togetherOnStick' : 'fault.together', {
    first: signalName(first),
    second: signalName(second),
  });
}

function fixedPinFault(fixedPins: PinBinding[], asked: PlayerControl, pin: number): Text | undefined {
  const own = fixedPins.filter(({ player, control }) => player === asked.player && control === asked.control);
  if (own.some((binding) => binding.pin === pin)) return undefined;
  const names = { signal: pinName(pin), control: playerControlName(asked) };
  if (own[0]) return words('fault.fileHasOtherPin', { ...names, pin: pinName(own[0].pin) });
  const owner = fixedPins.find((binding) => binding.pin === pin);
  if (owner) return words('fault.fileHasOtherControl', { ...names, owner: playerControlName(owner) });
  return fixedPins.some(({ player }) => player === asked.player)
    ? words('fault.fileHasNoPin', names)
    : undefined;
}

/** Why this signal cannot be the control that was asked for, if it cannot. */
export function wrongWireFault(wizard: Wizard, asked: PlayerControl, signal: Signal): Text | undefined {
  const owner = wizard.learned.find((one) => isSameSignal(signal, one.signal));
  if (!owner) return signal.kind === 'pin' ? fixedPinFault(wizard.fixed.pins, asked, signal.pin) : undefined;
  return words('fault.taken', {
    signal: signalName(signal),
    owner: playerControlName(owner),
    control: playerControlName(asked),
  });
}

/** Why what was learned would leave a box that cannot be played, and so is not saved. */
export function obstacleOf(wizard: Wizard): Text | undefined {
  const faultOf = (control: Control): Text | undefined =>
    wizard.faults[stepId({ kind: 'learn', player: 1, control })];
  const silence = (control: Control): Text =>
    faultOf(control) ?? words('fault.silent', { control: controlName(control) });
  if (!confirmOf(wizard)) return silence('a');
  const missing = DIRECTIONS.filter((direction) => !learnedFor(wizard, 1, direction));
  if (missing.length < DIRECTIONS.length) return missing[0] && silence(missing[0]);
  if (wizard.sensors.some(({ player, mounting }) => player === 1 && mounting)) return undefined;
  return Object.values(wizard.faults).find(Boolean) ?? words('fault.noSteering');
}
