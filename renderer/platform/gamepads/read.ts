// Turns a pad's raw buttons and axes into the inputs that are being pressed.
import type { Direction } from '../../../firmware-protocol/action.ts';
import type { PadInput } from '../../../electron/ipc/setup.ts';
import { type Axis, followAxis } from './axis.ts';

/** A hat's eight steps, from -1 to 1. */
const HAT_STEPS: Direction[][] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

/** The part of the browser's `Gamepad` that is read. */
export interface RawPad {
  index: number;
  id: string;
  mapping: string;
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

function hatDirections(value: number): Direction[] {
  const step = (value + 1) * 3.5;
  return Math.abs(step - Math.round(step)) < 0.25 ? (HAT_STEPS[Math.round(step)] ?? []) : [];
}

export function readPad(
  pad: RawPad,
  before: readonly Axis[],
  nowMs: number,
): { pressed: PadInput[]; axes: Axis[] } {
  const pressed: PadInput[] = [];
  pad.buttons.forEach((button, index) => button.pressed && pressed.push({ kind: 'button', index }));
  const axes = pad.axes.map((value, index) => {
    // The standard layout has its triggers among the buttons, so all its axes are sticks.
    const axis = followAxis(value, before[index], index < 2 || pad.mapping === 'standard', nowMs);
    if (axis.isHat) {
      for (const direction of hatDirections(value)) pressed.push({ kind: 'hat', index, direction });
    } else if (axis.pressed !== 0) {
      pressed.push({ kind: 'axis', index, sign: axis.pressed });
    }
    return axis;
  });
  return { pressed, axes };
}
