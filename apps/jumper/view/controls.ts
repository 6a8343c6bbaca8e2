import type { Control, Player } from '../../../firmware-protocol/action.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Mode } from '../rules.ts';
import { quantise } from '../steering.ts';

/** What one racer steers with. */
export interface Wheel {
  press(control: Control, player: Player): void;
  /** Where it points at this moment, -1 to 1. A held stick overrules the tilt. */
  position(): number;
  /** This tick's steering. Call it once a tick. */
  read(): number;
}

interface Inputs {
  sticks: readonly Player[];
  tilt?: Player;
}

const ALONE: Inputs[] = [{ sticks: [1, 2], tilt: 1 }];
const INPUTS: Record<Mode, Inputs[]> = {
  solo: ALONE,
  ghost: ALONE,
  race: [
    { sticks: [1], tilt: 1 },
    { sticks: [2], tilt: 2 },
  ],
  split: [{ sticks: [1] }, { sticks: [], tilt: 1 }],
};

type Hands = Pick<Cabinet, 'held' | 'tilt'>;

function createWheel(hands: Hands, { sticks, tilt }: Inputs): Wheel {
  let latestPush = 0;
  // A tap may be over before the next tick, and must still count.
  let isTapUnread = false;
  let steer = 0;

  function position(): number {
    const left = sticks.some((player) => hands.held(player, 'left'));
    const right = sticks.some((player) => hands.held(player, 'right'));
    if (isTapUnread || (left && right)) return latestPush;
    if (left || right) return right ? 1 : -1;
    return tilt ? hands.tilt(tilt).x : 0;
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

/** One for each racer. */
export const createWheels = (hands: Hands, mode: Mode): Wheel[] =>
  INPUTS[mode].map((inputs) => createWheel(hands, inputs));
