import type { Direction, Tilt } from '../../../firmware-protocol/action.ts';

/** Fractions of full tilt. The gap between them keeps a shaky hand from pressing twice. */
const PRESS_AT = 0.5;
const RELEASE_AT = 0.25;

function along(direction: Direction, { x, y }: Tilt): number {
  return { right: x, left: -x, up: y, down: -y }[direction];
}

/** The direction that a tilt holds, given the one it held before. */
export function tippedDirection(tilt: Tilt, before: Direction | undefined): Direction | undefined {
  if (before && along(before, tilt) > RELEASE_AT) return before;
  const sideways = tilt.x > 0 ? 'right' : 'left';
  const lengthways = tilt.y > 0 ? 'up' : 'down';
  const direction = Math.abs(tilt.x) >= Math.abs(tilt.y) ? sideways : lengthways;
  return along(direction, tilt) >= PRESS_AT ? direction : undefined;
}
