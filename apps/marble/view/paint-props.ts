// The small things that stand or float above the floor.
import { wrap } from '../../kit/maths.ts';
import { arch } from '../../kit/view/easing.ts';
import type { Drawing } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Thing } from '../things.ts';
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { moverAt } from '../machines.ts';
import { CRAB } from './art/creatures.ts';
import * as ART from './art/things.ts';
import type { Frame } from './frame.ts';

function paintPickUps(
  { brush, scenery, board, seconds, shadow }: Frame,
  thing: Thing,
  drawing: Drawing,
): void {
  for (const { x, y, index } of scenery.cellsOf(thing)) {
    if (board.gone.includes(index)) continue;
    const height = 0.3 + 0.1 * Math.sin(seconds * 3.5 + x * 0.9);
    brush.stamp(ART.SMALL_SHADOW, x + shadow.x * height, y + shadow.y * height);
    brush.stamp(drawing, x, y, height);
    const glint = wrap(seconds * 0.5 + index * 0.37, 1) * 5;
    if (glint < 1) brush.pose(ART.GLINT, x - 0.13, y - 0.13, height, glint, arch(glint));
  }
}

/** A ring round the ball shows how long the gates will stay open. */
function paintCountdown({ brush, board, level }: Frame): void {
  const ball = board.balls[0];
  if (!ball || board.gateTicks === 0) return;
  const { context, lens } = brush;
  const left = board.gateTicks / (level.gateSeconds * TICKS_PER_SECOND);
  lens.project(ball.x, ball.y, 0.3);
  context.beginPath();
  context.arc(lens.x, lens.y, 0.56 * lens.scale, -Math.PI / 2, (2 * left - 0.5) * Math.PI);
  brush.stroke(PALETTE.ink, 0.18);
  brush.stroke(PALETTE.mint, 0.1);
}

/** Rings close in on a ball that has not yet moved, so that the eye finds it on a new board. */
export function paintStartRings({ brush, board, seconds }: Frame): void {
  for (const { x, y } of board.balls) {
    for (let ring = 0; ring < 2; ring++) {
      const part = wrap(seconds * 1.3 + ring / 2 + 0.3, 1);
      brush.circle(x, y, 0.25, 1.7 - 1.2 * part);
      brush.stroke(PALETTE.ink, 0.24 * part);
      brush.stroke('white', 0.14 * part);
    }
  }
}

function paintCrabs({ brush, level, tick }: Frame): void {
  for (const mover of level.movers) {
    if (!mover.isCrab) continue;
    const { x, y } = moverAt(mover, tick);
    brush.pose(CRAB, x, y, 0.15, 0.14 * Math.sin(tick * 0.45), 1);
  }
}

export function paintProps(frame: Frame): void {
  const { brush, scenery, board, seconds, jolts } = frame;
  const { cellsOf } = scenery;
  for (const { x, y, index } of cellsOf('bumper')) {
    const jolt = jolts.get(index);
    if (jolt) brush.pose(ART.BUMPER, x, y, 0.15, jolt, 1 + 0.4 * jolt);
    else brush.stamp(ART.BUMPER, x, y, 0.15);
  }
  for (const { x, y } of cellsOf('magnet')) brush.stamp(ART.MAGNET, x, y);
  for (const { x, y } of cellsOf('repeller')) brush.stamp(ART.REPELLER, x, y);
  paintPickUps(frame, 'gem', ART.GEM);
  paintPickUps(frame, 'bigGem', ART.BIG_GEM);
  paintPickUps(frame, 'key', ART.KEY);
  paintPickUps(frame, 'clock', ART.CLOCK);
  paintCrabs(frame);
  const flutter = 1 + 0.08 * Math.sin(seconds * 7);
  for (const { x, y, index } of cellsOf('flag')) {
    brush.pose(board.flag === index ? ART.FLAG.touched : ART.FLAG.waiting, x, y, 0, 0, flutter, 1);
  }
  for (const { x, y } of cellsOf('goal'))
    brush.pose(ART.GOAL_FLAG, x + 0.48, y - 0.15, 0, 0.12, flutter * 1.2, 1.2);
  paintCountdown(frame);
}
