// One tick of a board. It uses only arithmetic that every computer rounds alike, so replays are exact.
import { TICKS_PER_SECOND } from '../kit/game.ts';
import { type Ball, BALL_RADIUS, ballOn, type Board, cue, isSolid, MODE_TICKS, setMode } from './board.ts';
import { hitEachOther, hitObstacles, hitWalls } from './collisions.ts';
import { pullOn, tiltPullOn } from './forces.ts';
import { type Cell, cellAt, cellNumbered, type Level } from './level.ts';
import { CRACK } from './machines.ts';
import { CORNERS, lengthOf, type Point } from './things.ts';
import { touchFloor } from './triggers.ts';

export const TOP_SPEED = 16;
/** The ball moves in steps well under its radius, so that it cannot jump into or over a wall. */
const LONGEST_STEP = 0.12;
/** The speed that rolling loses in a second however slow the ball is, so that it does come to rest. */
const ROLLING_LOSS = 0.3;
/** A ball that something has pressed this far into itself has a wall behind it, and is squashed. */
const SQUASH_DEPTH = 0.26;
const LANDING_KEEPS = 0.55;

function accelerate(ball: Ball, cell: Cell, tilt: Point): void {
  const pull = pullOn(ball, cell);
  const tiltPull = tiltPullOn(cell);
  ball.speedX += (pull.x + tilt.x * tiltPull) / TICKS_PER_SECOND;
  ball.speedY += (pull.y + tilt.y * tiltPull) / TICKS_PER_SECOND;
  const speed = lengthOf(ball.speedX, ball.speedY);
  if (speed === 0) return;
  const kept = Math.min(TOP_SPEED, Math.max(0, speed - ROLLING_LOSS / TICKS_PER_SECOND)) / speed;
  ball.speedX *= kept;
  ball.speedY *= kept;
}

function squash(board: Board, ball: Ball): void {
  setMode(ball, 'falling');
  ball.speedX = ball.speedY = 0;
  cue(board, 'squash', ball);
}

function move(level: Level, board: Board, ball: Ball, tilt: Point): void {
  const { mode } = ball;
  const steps = Math.floor(lengthOf(ball.speedX, ball.speedY) / TICKS_PER_SECOND / LONGEST_STEP) + 1;
  for (let step = 0; step < steps && ball.mode === mode; step++) {
    const { x, y } = ball;
    ball.x += ball.speedX / TICKS_PER_SECOND / steps;
    ball.y += ball.speedY / TICKS_PER_SECOND / steps;
    const depth = hitObstacles(board, ball, cellAt(level, ball.x, ball.y));
    // Obstacles may shove the ball further than it rolls, but never as far as its radius.
    const share = (0.9 * BALL_RADIUS) / lengthOf(ball.x - x, ball.y - y);
    if (share < 1) {
      ball.x = x + (ball.x - x) * share;
      ball.y = y + (ball.y - y) * share;
    }
    if (isSolid(cellAt(level, ball.x, ball.y), board)) {
      // A block has risen under the ball.
      Object.assign(ball, { x, y });
      return squash(board, ball);
    }
    hitWalls(level, board, ball, tilt);
    if (depth > SQUASH_DEPTH) return squash(board, ball);
    if (mode === 'rolling') touchFloor(level, board, ball);
  }
}

function stepBall(level: Level, board: Board, ball: Ball, start: Cell, tilt: Point): void {
  ball.ticks++;
  if (ball.mode === 'home') return;
  if (ball.mode === 'rolling') {
    accelerate(ball, cellAt(level, ball.x, ball.y), tilt);
    return move(level, board, ball, tilt);
  }
  if (ball.mode === 'flying') move(level, board, ball, tilt);
  else if (ball.mode === 'falling') {
    ball.x += ball.speedX / TICKS_PER_SECOND;
    ball.y += ball.speedY / TICKS_PER_SECOND;
    hitWalls(level, board, ball, { x: 0, y: 0 });
  }
  if (ball.ticks < MODE_TICKS[ball.mode]) return;
  if (ball.mode === 'falling') {
    Object.assign(ball, ballOn(board.flag < 0 ? start : cellNumbered(level, board.flag), 'arriving'));
    return;
  }
  setMode(ball, 'rolling');
  ball.speedX *= LANDING_KEEPS;
  ball.speedY *= LANDING_KEEPS;
  cue(board, 'land', ball);
}

function isInGateway(level: Level, { x, y }: Ball): boolean {
  const reach = BALL_RADIUS - 0.01;
  return CORNERS.some((way) => cellAt(level, x + way.x * reach, y + way.y * reach).thing === 'gate');
}

/** Gates wait for a ball that is still between them. */
function countDownGates(level: Level, board: Board): void {
  if (board.gateTicks === 0) return;
  if (board.gateTicks === 1 && board.balls.some((ball) => isInGateway(level, ball))) return;
  if (--board.gateTicks === 0) cue(board, 'shut', { x: 0, y: 0 });
}

/** `tilt` runs from -1 to 1 along the level's own axes, so its y is positive towards the last row. */
export function stepBoard(level: Level, before: Board, tilt: Point): Board {
  const balls = before.balls.map((ball) => ({ ...ball }));
  const board: Board = { ...before, tick: before.tick + 1, tilt, balls, cues: [] };
  const [oldest] = board.cracks;
  if (oldest && board.tick - oldest.tick >= CRACK.backTicks) board.cracks = board.cracks.slice(1);
  countDownGates(level, board);

  const [first, second] = balls;
  if (first?.mode === 'rolling' && second?.mode === 'rolling') hitEachOther(board, first, second);
  level.starts.forEach((start, index) => {
    const ball = balls[index];
    if (ball) stepBall(level, board, ball, start, tilt);
  });
  return board;
}
