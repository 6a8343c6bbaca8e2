import type { Control } from '../../../firmware-protocol/action.ts';
import { lerp } from '../../kit/maths.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { steering } from '../../kit/view/steering.ts';
import type { Point } from '../things.ts';

/** A joystick is all or nothing, so it starts gently and reaches full tilt only when it is held. */
const STICK = { first: 0.5, fullAfterTicks: 36 };
const TAPS: Partial<Record<Control, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Tilt runs along the screen's axes here, with y downwards. */
export interface Controls {
  press(control: Control): void;
  /** The tilt at this moment. */
  lean(): Point;
  /** This tick's tilt. Call it once a tick. */
  read(): Point;
}

export function createControls(cabinet: Pick<Cabinet, 'held' | 'tilt'>): Controls {
  let stickTicks = 0;
  // A tap may be over before the next tick, and must still count.
  let unreadTap: Point | undefined;

  function now(): Point & { isStick: boolean } {
    // Either player's controls will do, since a maker may have wired only the second set.
    for (const player of [1, 2] as const) {
      const { x, y } = steering(cabinet, player);
      const tilt = cabinet.tilt(player);
      if (x !== 0 || y !== 0) return { x, y: -y, isStick: x !== tilt.x || y !== tilt.y };
    }
    return { x: unreadTap?.x ?? 0, y: unreadTap?.y ?? 0, isStick: unreadTap !== undefined };
  }

  function lean(): Point {
    const { x, y, isStick } = now();
    const share = isStick ? lerp(STICK.first, 1, Math.min(1, stickTicks / STICK.fullAfterTicks)) : 1;
    return { x: x * share, y: y * share };
  }

  return {
    press(control) {
      unreadTap = TAPS[control] ?? unreadTap;
      if (control in TAPS) stickTicks = 0;
    },
    lean,
    read() {
      const tilt = lean();
      stickTicks = now().isStick ? stickTicks + 1 : 0;
      unreadTap = undefined;
      return tilt;
    },
  };
}
