import type { Control } from '../../../firmware-protocol/action.ts';
import { lerp } from '../../kit/maths.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { steering } from '../../kit/view/steering.ts';
import { lengthOf, type Point } from '../things.ts';

/** A joystick is all or nothing, so it starts gently and reaches full tilt only when it is held. */
const STICK = { first: 0.5, fullAfterTicks: 36 };
/** The host takes a moment to level the sensor, and until then the way the box is held reads as a tilt. */
export const LEVELLING_TICKS = 24;
const TAPS: Partial<Record<Control, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
/** Either player's controls will do, since a maker may have wired only the second set. */
const PLAYERS = [1, 2] as const;

/** Tilt runs along the screen's axes here, with y downwards. */
export interface Controls {
  press(control: Control): void;
  /** The tilt at this moment. */
  lean(): Point;
  /** This tick's tilt. Call it once a tick. */
  read(): Point;
}

export function createControls(cabinet: Pick<Cabinet, 'held' | 'tilt'>): Controls {
  let ticks = 0;
  let stickTicks = 0;
  let isStick = false;
  // A tap may be over before the next tick, and must still count.
  let unreadTap: Point | undefined;

  /** A joystick wins over a sensor, which is never quite still. Of two sensors, the more tilted wins. */
  function lean(): Point {
    const share = lerp(STICK.first, 1, Math.min(1, stickTicks / STICK.fullAfterTicks));
    const strongest = { x: 0, y: 0 };
    let isAnalogue = false;
    isStick = true;
    for (const player of PLAYERS) {
      const { x, y } = steering(cabinet, player);
      const tilt = cabinet.tilt(player);
      if (x !== tilt.x || y !== tilt.y) return { x: x * share, y: -y * share };
      if (ticks < LEVELLING_TICKS && !tilt.fromStick) continue;
      if (lengthOf(x, y) <= lengthOf(strongest.x, strongest.y)) continue;
      strongest.x = x;
      strongest.y = -y;
      isAnalogue = tilt.fromStick ?? false;
    }
    if (unreadTap && !isAnalogue) return { x: unreadTap.x * share, y: unreadTap.y * share };
    isStick = false;
    return strongest;
  }

  return {
    press(control) {
      unreadTap = TAPS[control] ?? unreadTap;
      if (control in TAPS) stickTicks = 0;
    },
    lean,
    read() {
      const tilt = lean();
      ticks++;
      stickTicks = isStick ? stickTicks + 1 : 0;
      unreadTap = undefined;
      return tilt;
    },
  };
}
