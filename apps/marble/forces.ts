// What speeds the ball up and slows it down, in cells a second gained each second.
import type { Ball } from './board.ts';
import type { Cell } from './level.ts';
import { type Ground, lengthOf, type Point } from './things.ts';

/** The pull of full tilt on a plain floor. */
const TILT_PULL = 16;
const SLOPE_PULL = 7.5;
export const BELT_SPEED = 4.2;
const BELT_GRIP = 2.4;

/** `grip` is the share of the tilt that acts, and `drag` the share of the speed that is lost in a second. */
const GROUNDS: Record<Ground, { grip: number; drag: number }> = {
  floor: { grip: 1, drag: 0.85 },
  ice: { grip: 0.5, drag: 0.05 },
  sand: { grip: 1, drag: 4.6 },
};

/** The ball drops when its centre is this near a hole's. From `RIM` inwards it is pulled in. */
export const HOLE_RADIUS = 0.35;
const RIM = 0.64;
const RIM_PULL = 22;
export const MAGNET_RANGE = 3;
const MAGNET_PULL = 15;
/** The share of a black hole's pull that acts sideways. With much more, a ball would circle it for ever. */
const WHIRL = 0.14;

export const tiltPullOn = ({ ground }: Cell): number => TILT_PULL * GROUNDS[ground].grip;

function pullTowards({ thing }: Cell, distance: number): number {
  switch (thing) {
    case 'hole':
    case 'goal':
      return RIM_PULL * Math.max(0, (RIM - distance) / (RIM - HOLE_RADIUS));
    case 'magnet':
    case 'blackHole':
      return MAGNET_PULL * Math.max(0, 1 - distance / MAGNET_RANGE);
    case 'repeller':
      return -1.4 * MAGNET_PULL * Math.max(0, 1 - distance / MAGNET_RANGE);
    default:
      return 0;
  }
}

/** Everything but the tilt that acts on a ball rolling in this cell. */
export function pullOn(ball: Ball, cell: Cell): Point {
  const drag = cell.thing === 'belt' ? BELT_GRIP : GROUNDS[cell.ground].drag;
  const pull = { x: -drag * ball.speedX, y: -drag * ball.speedY };
  const way = cell.thing === 'belt' ? cell.heading : cell.downhill;
  if (way) {
    const strength = cell.thing === 'belt' ? BELT_GRIP * BELT_SPEED : SLOPE_PULL;
    pull.x += way.x * strength;
    pull.y += way.y * strength;
  }
  for (const source of cell.near) {
    const x = source.x - ball.x;
    const y = source.y - ball.y;
    const distance = lengthOf(x, y);
    if (distance === 0) continue;
    const share = pullTowards(source, distance) / distance;
    const whirl = source.thing === 'blackHole' ? WHIRL * share : 0;
    pull.x += x * share + y * whirl;
    pull.y += y * share - x * whirl;
  }
  return pull;
}
