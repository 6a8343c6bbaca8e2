// The tilt that keeps a ball on its route, at a speed from which it can still take the next corner.
import { clamp, lerp } from '../../kit/maths.ts';
import type { Ball, Board } from '../board.ts';
import { pullOn, tiltPullOn } from '../forces.ts';
import { beside, type Cell, cellAt, type Level } from '../level.ts';
import { lengthOf, type Point, SIDES } from '../things.ts';
import { cellOfPlace, isPlain } from './graph.ts';
import type { Bearing } from './navigator.ts';
import { type Leg, legFrom } from './routes.ts';

/** How a bot drives. Speeds are in cells a second. */
export interface Driving {
  topSpeed: number;
  /** The speed at which it takes a right angle. */
  cornerSpeed: number;
  /** The share of full tilt that it plans to brake with. */
  braking: number;
  /** The share of an error in its speed that it tries to mend in a second. */
  firmness: number;
}

/** The ball aims at the point of its leg that is this far ahead of it. */
const LOOK_AHEAD = 0.9;

function speedAtEnd(leg: Leg, next: Leg | undefined, { topSpeed, cornerSpeed }: Driving): number {
  if (leg.to.thing === 'curve') return topSpeed;
  if (!next) return cornerSpeed * (leg.to.thing === 'goal' ? 1.6 : 1.2);
  const straightness = leg.way.x * next.way.x + leg.way.y * next.way.y;
  if (straightness <= 0) return cornerSpeed * (1 + straightness / 2);
  return lerp(cornerSpeed, topSpeed, straightness * straightness * straightness);
}

/** A ball that is to wait backs off a trapdoor, if there is firm floor beside it. */
function waitingPlace(level: Level, board: Board, ball: Ball, cell: Cell): Cell {
  if (cell.thing !== 'trapdoor') return cell;
  const away = ({ x, y }: Cell): number => lengthOf(x - ball.x, y - ball.y);
  const firm = SIDES.map((way) => beside(level, cell, way)).filter(
    (side) => side.thing !== 'trapdoor' && isPlain(side, board),
  );
  return firm.sort((a, b) => away(a) - away(b))[0] ?? cell;
}

function wantedVelocity(
  board: Board,
  ball: Ball,
  { routes, place }: Bearing,
  driving: Driving,
  pace: number,
): Point {
  const leg = pace > 0 ? legFrom(routes, place, board) : undefined;
  if (!leg) {
    const { x, y } = waitingPlace(routes.level, board, ball, cellOfPlace(routes.level, place));
    return { x: 3 * (x - ball.x), y: 3 * (y - ball.y) };
  }
  const { from, way, length } = leg;
  const along = (ball.x - from.x) * way.x + (ball.y - from.y) * way.y;
  const braking = 2 * driving.braking * tiltPullOn(from);
  const next = legFrom(routes, leg.end, board);
  let endSpeed = speedAtEnd(leg, next, driving);
  if (next && leg.to.thing !== 'curve') {
    const later = speedAtEnd(next, legFrom(routes, next.end, board), driving);
    endSpeed = Math.min(endSpeed, Math.sqrt(later * later + braking * (next.length - 0.5)));
  }
  const stoppable = Math.sqrt(endSpeed * endSpeed + braking * Math.max(0, length - along - 0.5));
  const speed = pace * Math.min(stoppable, driving.topSpeed / (1 + 0.2 * leg.danger));
  const ahead = Math.min(along + LOOK_AHEAD, length);
  const x = from.x + way.x * ahead - ball.x;
  const y = from.y + way.y * ahead - ball.y;
  const distance = Math.max(0.01, lengthOf(x, y));
  return { x: (x * speed) / distance, y: (y * speed) / distance };
}

/** `pace` scales the speed. At 0 the ball is held in the middle of its cell. */
export function drive(
  level: Level,
  board: Board,
  ball: Ball,
  bearing: Bearing,
  driving: Driving,
  pace: number,
): Point {
  const wanted = wantedVelocity(board, ball, bearing, driving, pace);
  const cell = cellAt(level, ball.x, ball.y);
  const pull = pullOn(ball, cell);
  const x = ((wanted.x - ball.speedX) * driving.firmness - pull.x) / tiltPullOn(cell);
  const y = ((wanted.y - ball.speedY) * driving.firmness - pull.y) / tiltPullOn(cell);
  return { x: clamp(x, -1, 1), y: clamp(y, -1, 1) };
}
