// Turns a pad's raw buttons and axes into the inputs that are being pressed.
import type { Direction } from '../../../firmware-protocol/action.ts';
import type { PadInput } from '../../../electron/ipc/setup.ts';

const PRESS = 0.6;
const RELEASE = 0.4;
/** No stick reaches this far. A hat at rest does: 1.29 or 3.29. */
const BEYOND_A_STICK = 1.1;
/** Longer than a trigger takes to pass through the middle of its travel. */
const CENTRED_MS = 250;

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

type Side = -1 | 0 | 1;

export interface AxisMemory {
  isHat: boolean;
  side: Side;
  /** The side it was on when first seen. That may be where it rests, so it counts only once the axis has sat centred. */
  restingSide: Side;
  offCentreAtMs: number;
}

function sideOf(value: number, before: Side): Side {
  if (before * value > RELEASE) return before;
  if (Math.abs(value) < PRESS) return 0;
  return value > 0 ? 1 : -1;
}

function followAxis(value: number, before: AxisMemory | undefined, nowMs: number): AxisMemory {
  const side = sideOf(value, before?.side ?? 0);
  const offCentreAtMs = side === 0 && before ? before.offCentreAtMs : nowMs;
  const restingSide = nowMs - offCentreAtMs >= CENTRED_MS ? 0 : (before?.restingSide ?? side);
  return { isHat: before?.isHat || Math.abs(value) > BEYOND_A_STICK, side, restingSide, offCentreAtMs };
}

function hatDirections(value: number): Direction[] {
  const step = (value + 1) * 3.5;
  return Math.abs(step - Math.round(step)) < 0.25 ? (HAT_STEPS[Math.round(step)] ?? []) : [];
}

export function readPad(
  pad: RawPad,
  before: readonly AxisMemory[],
  nowMs: number,
): { pressed: PadInput[]; axes: AxisMemory[] } {
  const pressed: PadInput[] = [];
  pad.buttons.forEach((button, index) => button.pressed && pressed.push({ kind: 'button', index }));
  const axes = pad.axes.map((value, index) => {
    const axis = followAxis(value, before[index], nowMs);
    if (axis.isHat) {
      for (const direction of hatDirections(value)) pressed.push({ kind: 'hat', index, direction });
    } else if (axis.side !== 0 && axis.side !== axis.restingSide) {
      pressed.push({ kind: 'axis', index, sign: axis.side });
    }
    return axis;
  });
  return { pressed, axes };
}
