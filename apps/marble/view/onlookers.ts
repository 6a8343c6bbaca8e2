// A mascot waits on the wall beside the goal and watches the ball, and ornaments stand on other walls.
import type { Drawing } from '../../kit/view/drawing.ts';
import { arch } from '../../kit/view/easing.ts';
import { isCleared, leadBall } from '../board.ts';
import { beside, type Cell, type Level } from '../level.ts';
import { lengthOf, type Point, SIDES } from '../things.ts';
import { EYES, MASCOTS, ORNAMENTS, PUPILS } from './art/creatures.ts';
import { chance } from './art/themes.ts';
import type { Frame } from './frame.ts';
import { toLevelAxes } from './lens.ts';
import { WALL_HEIGHT } from './paint-walls.ts';
import { UNITS_PER_CELL } from './sprites.ts';

/** In cells. */
const ORNAMENTS_APART = 5;
const MOST_ORNAMENTS = 14;
/** How far a pupil moves in its eye, in drawing units. */
const GLANCE = 2.6;
const HOP_MS = 380;

export interface Onlookers {
  /** The mascot's poses, of which a frame shows only one. */
  drawings: readonly Drawing[];
  paint(frame: Frame): void;
}

const apart = (one: Point, other: Point): number => lengthOf(one.x - other.x, one.y - other.y);

/** The walls where something tall hides no floor, and is clear of the head-up display. */
function standsOf(level: Level, isTurned: boolean): Cell[] {
  const up = toLevelAxes({ x: 0, y: -1 }, isTurned);
  return level.cells.filter(
    (cell) =>
      cell.thing === 'wall' &&
      ['wall', 'drop'].includes(beside(level, cell, up).thing) &&
      beside(level, cell, up, 2).index >= 0 &&
      SIDES.some((way) => beside(level, cell, way).thing !== 'wall'),
  );
}

export function createOnlookers(level: Level, isTurned: boolean): Onlookers {
  const stands = standsOf(level, isTurned);
  const goal = level.cells.find(({ thing }) => thing === 'goal') ?? { x: 0, y: 0 };
  // It keeps a little way off, so that it does not hide the goal's flag.
  const [seat] = [...stands].sort((a, b) => Math.abs(apart(a, goal) - 2.6) - Math.abs(apart(b, goal) - 2.6));
  const taken: Cell[] = seat ? [seat] : [];
  for (const stand of stands) {
    const isFree =
      taken.length <= MOST_ORNAMENTS && taken.every((other) => apart(stand, other) >= ORNAMENTS_APART);
    if (isFree && chance(stand, 9) < 0.4) taken.push(stand);
  }
  const kinds = ORNAMENTS[level.world];
  const ornaments = taken.slice(1).map(({ x, y }, index) => ({ x, y, drawing: kinds[index % kinds.length] }));
  const mascot = MASCOTS[level.world];

  return {
    drawings: [mascot.watching, mascot.cheering],
    paint({ brush, board, seconds }) {
      for (const { x, y, drawing } of ornaments) if (drawing) brush.stamp(drawing, x, y, WALL_HEIGHT);
      const ball = leadBall(board) ?? board.balls[0];
      if (!seat || !ball) return;
      const hasWon = isCleared(board);
      const hop = hasWon ? arch(((seconds * 1000) / HOP_MS) % 1) : 0;
      const isExcited = hasWon || ball.mode === 'falling' || apart(ball, goal) < 3;
      brush.stamp(isExcited ? mascot.cheering : mascot.watching, seat.x, seat.y, WALL_HEIGHT + hop);

      const glance = GLANCE / Math.max(1, apart(ball, seat));
      const right = (isTurned ? seat.y - ball.y : ball.x - seat.x) * glance;
      const down = (isTurned ? ball.x - seat.x : ball.y - seat.y) * glance - EYES.up;
      const unit = brush.lens.scale / UNITS_PER_CELL;
      brush.context.translate(Math.round(right * unit), Math.round(down * unit));
      brush.stamp(PUPILS, seat.x, seat.y, WALL_HEIGHT + hop);
      brush.context.resetTransform();
    },
  };
}
