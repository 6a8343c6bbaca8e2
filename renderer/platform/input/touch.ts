// Holding a finger or the mouse to one side of a game tilts the box that way.
import { clamp } from '../../../apps/kit/maths.ts';
import type { TouchArea } from '../../../apps/kit/view/module.ts';
import type { PlayerNumber, Tilt } from '../../../firmware-protocol/action.ts';
import { LEVEL } from './input-state.ts';

/** Full tilt is this fraction of the way from the middle to the edge. */
const FULL_TILT_AT = 0.5;
export const WHOLE_VIEW: TouchArea = { player: 1, left: 0, top: 0, width: 1, height: 1 };

/** A place in the game's view, from 0 to 1 each way. */
export interface Spot {
  x: number;
  y: number;
}

export interface TouchSteering {
  down(pointerId: number, spot: Spot, area: TouchArea<PlayerNumber>): void;
  move(pointerId: number, spot: Spot): void;
  up(pointerId: number): void;
}

/** A touch screen needs larger targets than a mouse does. */
export const hasTouchScreen = (): boolean => navigator.maxTouchPoints > 0;

/** Where a point of the window lies in a view that the stage has turned clockwise. */
export function spotIn(view: DOMRect, clientX: number, clientY: number, quarterTurns: number): Spot {
  let spot = { x: (clientX - view.left) / view.width, y: (clientY - view.top) / view.height };
  for (let turn = 0; turn < quarterTurns; turn++) spot = { x: spot.y, y: 1 - spot.x };
  return spot;
}

/** Each finger belongs to the area where it landed. Of one player's fingers, the last to land steers. */
export function createTouchSteering(steer: (player: PlayerNumber, tilt: Tilt) => void): TouchSteering {
  const fingers = new Map<number, { spot: Spot; area: TouchArea<PlayerNumber> }>();
  const lean = (fraction: number): number => clamp((2 * fraction - 1) / FULL_TILT_AT, -1, 1);

  function update(player: PlayerNumber): void {
    const finger = [...fingers.values()].filter(({ area }) => area.player === player).at(-1);
    if (!finger) return steer(player, LEVEL);
    const { spot, area } = finger;
    steer(player, {
      x: lean((spot.x - area.left) / area.width),
      y: lean(1 - (spot.y - area.top) / area.height),
    });
  }

  return {
    down(pointerId, spot, area) {
      fingers.set(pointerId, { spot, area });
      update(area.player);
    },
    move(pointerId, spot) {
      const finger = fingers.get(pointerId);
      if (!finger) return;
      finger.spot = spot;
      update(finger.area.player);
    },
    up(pointerId) {
      const finger = fingers.get(pointerId);
      fingers.delete(pointerId);
      if (finger) update(finger.area.player);
    },
  };
}
