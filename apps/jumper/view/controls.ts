import type { Control, Player } from '../../../firmware-protocol/action.ts';
import { clamp } from '../../kit/maths.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { TouchArea } from '../../kit/view/module.ts';
import type { JumperMode } from '../rules.ts';
import { quantise } from '../steering.ts';

/** Three times a second is as much as a small display on a serial line needs. */
export const OUTPUT_EVERY_TICKS = 20;

/** What one racer steers with. */
export interface SteeringInput {
  press(control: Control, player: Player): void;
  /** Where it points at this moment, -1 to 1. A held stick overrules the tilt. */
  position(): number;
  /** This tick's steering. Call it once a tick. */
  read(): number;
}

interface Inputs {
  sticks: readonly Player[];
  tilt: Player;
}

const ALONE: Inputs = { sticks: [1, 2], tilt: 1 };
const INPUTS: Record<JumperMode, Inputs[]> = {
  solo: [ALONE],
  ghost: [ALONE],
  race: [
    { sticks: [1], tilt: 1 },
    { sticks: [2], tilt: 2 },
  ],
  // Player 2's tilt is how a finger in the left lane reaches the racer on the joystick.
  split: [
    { sticks: [1], tilt: 2 },
    { sticks: [], tilt: 1 },
  ],
};

type InputState = Pick<Cabinet, 'held' | 'tilt'>;

function steeringFrom(state: InputState, { sticks, tilt }: Inputs): SteeringInput {
  let latestPush = 0;
  // A tap may be over before the next tick, and must still count.
  let isTapUnread = false;
  let steer = 0;

  function position(): number {
    // A gamepad's stick also presses left and right, but its tilt says how far it is pushed.
    for (const player of sticks) {
      const pushed = state.tilt(player);
      if (pushed.fromStick) return pushed.x;
    }
    const left = sticks.some((player) => state.held(player, 'left'));
    const right = sticks.some((player) => state.held(player, 'right'));
    if (isTapUnread || (left && right)) return latestPush;
    if (left || right) return right ? 1 : -1;
    const tilted = state.tilt(tilt);
    return tilted.fromStick ? 0 : tilted.x;
  }

  return {
    press(control, player) {
      if (!sticks.includes(player) || (control !== 'left' && control !== 'right')) return;
      latestPush = control === 'right' ? 1 : -1;
      isTapUnread = true;
    },
    position,
    read() {
      steer = quantise(position(), steer);
      isTapUnread = false;
      return steer;
    },
  };
}

export const createSoloSteering = (state: InputState): SteeringInput => steeringFrom(state, ALONE);

/** One for each racer. */
export const createSteering = (state: InputState, mode: JumperMode): SteeringInput[] =>
  INPUTS[mode].map((inputs) => steeringFrom(state, inputs));

/** The lane under a finger, as an area that tilts for the racer in it. `x` runs from 0 to 1 across the screen. */
export function laneAt(mode: JumperMode, x: number): TouchArea {
  const lanes = INPUTS[mode];
  const lane = clamp(Math.floor(x * lanes.length), 0, lanes.length - 1);
  return {
    player: lanes[lane]?.tilt ?? 1,
    left: lane / lanes.length,
    top: 0,
    width: 1 / lanes.length,
    height: 1,
  };
}
