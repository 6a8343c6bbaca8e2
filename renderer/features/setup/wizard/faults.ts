// What the wizard says when a wire is wrong.
import { type Control, DIRECTIONS, type PlayerNumber } from '../../../../firmware-protocol/action.ts';
import { pinName } from '../../../../electron/ipc/hardware.ts';
import type { PinBinding } from '../../../../electron/ipc/setup.ts';
import { CONTROL_NAMES, controlName, isSameSignal, type Signal, signalName } from '../signal.ts';
import { confirmOf, learnedFor, type Wizard } from './state.ts';
import { indexOfControl } from './steps.ts';

interface Asked {
  player: PlayerNumber;
  control: Control;
}

export function stuckFault(signal: Signal): string {
  const cause =
    signal.kind === 'pin'
      ? "Let go, or look for a short to ground or a wire on the switch's NC leg."
      : 'Let go, or check that switch.';
  return `${signalName(signal)} stays on. ${cause}`;
}

export function togetherFault(first: Signal, second: Signal, isStick: boolean): string {
  const advice = isStick ? 'Push straight, or see if their wires touch.' : 'See if their wires touch.';
  return `${signalName(first)} and ${signalName(second)} came on together. ${advice}`;
}

function fixedPinFault(fixedPins: PinBinding[], asked: Asked, pin: number): string | undefined {
  const own = fixedPins.filter(({ player, control }) => player === asked.player && control === asked.control);
  if (own.some((binding) => binding.pin === pin)) return undefined;
  const that = `That is ${pinName(pin)}, but the config file`;
  if (own[0]) return `${that} has ${controlName(asked)} on ${pinName(own[0].pin)}. Move the wire.`;
  const owner = fixedPins.find((binding) => binding.pin === pin);
  if (owner) return `${that} has ${controlName(owner)} there.`;
  const isFixed = fixedPins.some(({ player }) => player === asked.player);
  return isFixed ? `${that} gives ${controlName(asked)} no pin. Add it there.` : undefined;
}

/** Why this signal cannot be the control that was asked for, if it cannot. */
export function wrongWireFault(wizard: Wizard, asked: Asked, signal: Signal): string | undefined {
  if (signal.kind === 'serial') {
    if (signal.control === asked.control && signal.player === asked.player) return undefined;
    return `The controller sent ${controlName(signal)}, not ${controlName(asked)}. Check its wires and its sketch.`;
  }
  const earlier = wizard.learned.find((one) => isSameSignal(signal, one.signal));
  if (earlier) {
    return `${signalName(signal)} is already ${controlName(earlier)}. ${controlName(asked)} needs its own wire.`;
  }
  return signal.kind === 'pin' ? fixedPinFault(wizard.fixedPins, asked, signal.pin) : undefined;
}

/** Why what was learned would leave a box that cannot be played, and so is not saved. */
export function obstacleOf(wizard: Wizard): string | undefined {
  const faultOf = (control: Control): string | undefined => wizard.faults[indexOfControl(1, control)];
  const silence = (control: Control): string =>
    faultOf(control) ?? `Nothing came from ${CONTROL_NAMES[control]}. Check its wire and its ground.`;
  if (!confirmOf(wizard)) return silence('a');
  const missing = DIRECTIONS.filter((direction) => !learnedFor(wizard, 1, direction));
  if (missing.length < DIRECTIONS.length) return missing[0] && silence(missing[0]);
  if (wizard.tilt[1]) return undefined;
  return faultOf('up') ?? "No joystick and no tilt. Check the stick's ground wire, or the sensor.";
}
