import type { PlayerNumber, Tilt } from '../../../firmware-protocol/action.ts';
import type { Cabinet } from './cabinet.ts';

/** Where a player is steering: by the joystick while it is pushed, and otherwise by tilt. */
export function steering(cabinet: Pick<Cabinet, 'held' | 'tilt'>, player: PlayerNumber): Tilt {
  const tilt = cabinet.tilt(player);
  const x = Number(cabinet.held(player, 'right')) - Number(cabinet.held(player, 'left'));
  const y = Number(cabinet.held(player, 'up')) - Number(cabinet.held(player, 'down'));
  // An analogue stick holds directions too, but its tilt says more.
  if (tilt.fromStick || (x === 0 && y === 0)) return tilt;
  const share = x !== 0 && y !== 0 ? Math.SQRT1_2 : 1;
  return { x: x * share, y: y * share };
}
