import {
  type Control,
  isDirection,
  type PlayerControl,
  type PlayerNumber,
} from '../../../firmware-protocol/action.ts';
import { padInputName } from '../../../electron/ipc/hardware.ts';
import type { PadInput, PadMapping } from '../../../electron/ipc/setup.ts';
import type { Axis } from './axis.ts';

export interface Pad {
  name: string;
  /** Among the connected pads of this name, from 1. */
  nth: number;
  /** Whose it is, unless its mapping says otherwise. */
  seat: PlayerNumber;
  /** Whether the browser knows its layout. */
  isStandard: boolean;
}

const ANY_PAD_BUTTONS: Record<number, Control> = { 0: 'a', 1: 'b', 9: 'start' };
const STANDARD_BUTTONS: Record<number, Control> = {
  ...ANY_PAD_BUTTONS,
  3: 'ai',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

function builtInControl({ isStandard }: Pad, input: PadInput, axes: readonly Axis[]): Control | undefined {
  if (input.kind === 'button') return (isStandard ? STANDARD_BUTTONS : ANY_PAD_BUTTONS)[input.index];
  if (input.kind === 'hat') return input.direction;
  const axis = axes[input.index];
  if (axis?.rest !== 'centre') return undefined;
  // Linux reports an unknown pad's D-pad as its last two axes. Analogue axes there are triggers or a throttle.
  const firstAxes = !isStandard && axes.length >= 4 && !axis.isAnalogue ? [0, axes.length - 2] : [0];
  if (firstAxes.includes(input.index)) return input.sign < 0 ? 'left' : 'right';
  if (firstAxes.includes(input.index - 1)) return input.sign < 0 ? 'up' : 'down';
  return undefined;
}

export function findMapping(
  pad: Pick<Pad, 'name' | 'nth'>,
  mappings: readonly PadMapping[],
): PadMapping | undefined {
  return mappings.find(
    ({ name, nth }) => pad.name.toLowerCase().includes(name.toLowerCase()) && (nth ?? pad.nth) === pad.nth,
  );
}

/** The players that a pad plays for: one, or several on an encoder with several sticks. */
export function playersOf(pad: Pad, mappings: readonly PadMapping[]): PlayerNumber[] {
  const mapping = findMapping(pad, mappings);
  // A mapping for any pad of a name gives its layout to all of them, and its player only to the first.
  if (!mapping || (mapping.nth === null && pad.nth > 1)) return [pad.seat];
  return [...new Set(mapping.bindings.map(({ player }) => player))].sort();
}

export function controlOf(
  pad: Pad,
  input: PadInput,
  mappings: readonly PadMapping[],
  axes: readonly Axis[],
): PlayerControl | undefined {
  const mapping = findMapping(pad, mappings);
  const binding = mapping?.bindings.find((other) => padInputName(other.input) === padInputName(input));
  const players = playersOf(pad, mappings);
  const player = binding && players.includes(binding.player) ? binding.player : (players[0] ?? pad.seat);
  if (binding) return { player, control: binding.control };
  const control = builtInControl(pad, input, axes);
  // Learning a known pad's D-pad must not switch its stick off, nor the other way round.
  return control && (!mapping || (pad.isStandard && isDirection(control))) ? { player, control } : undefined;
}
