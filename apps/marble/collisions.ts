// Keeps the ball out of everything solid. These functions change the ball and the board that they are given.
import { TICKS_PER_SECOND } from '../kit/game.ts';
import { clamp } from '../kit/maths.ts';
import { type Ball, BALL_RADIUS, type Board, cue, isSolid } from './board.ts';
import { type Cell, cellAt, type Level, type Mover } from './level.ts';
import { armOf, MOVER_HALF_SIDE, moverAt, spinOf, WINDMILL } from './machines.ts';
import { lengthOf, type Point } from './things.ts';

/** The share of its speed into a wall that the ball comes back with. */
const BOUNCE = 0.36;
/** A ball that meets a wall more gently than this rests against it, in silence. */
const RESTING_SPEED = 0.7;
const SMASHING_SPEED = 2.2;
/** A firm tilt breaks a crate too, so that a ball with no room for a run-up is not stuck. */
const SMASHING_TILT = 0.55;
export const POST_RADIUS = 0.42;
const BUMPER_SPEED = 7.5;
const CRAB_RADIUS = 0.36;
const PINCH_SPEED = 4.5;
const STILL: Point = { x: 0, y: 0 };

/** Where the ball overlaps something: the way out, and how far. */
interface Contact extends Point {
  depth: number;
}

/** The contact with everything within `radius` of a point. */
function contactWith(ball: Ball, x: number, y: number, radius: number): Contact | undefined {
  const distance = lengthOf(ball.x - x, ball.y - y);
  const depth = BALL_RADIUS + radius - distance;
  if (depth <= 0) return undefined;
  if (distance === 0) return { x: 0, y: 0, depth };
  return { x: (ball.x - x) / distance, y: (ball.y - y) / distance, depth };
}

function contactWithSquare(ball: Ball, { x, y }: Point, half: number): Contact | undefined {
  return contactWith(ball, clamp(ball.x, x - half, x + half), clamp(ball.y, y - half, y + half), 0);
}

/** A curve is a quarter of a circle, one cell in radius, with the ball on the inside. */
function contactWithCurve(ball: Ball, cell: Cell): Contact | undefined {
  if (cell.thing !== 'curve' || !cell.heading) return undefined;
  const x = cell.x - cell.heading.x / 2 - ball.x;
  const y = cell.y - cell.heading.y / 2 - ball.y;
  const distance = lengthOf(x, y);
  const depth = distance + BALL_RADIUS - 1;
  return depth > 0 ? { x: x / distance, y: y / distance, depth } : undefined;
}

function contactWithSlant(ball: Ball, { x, y, heading = STILL }: Cell): Contact | undefined {
  const along = clamp(((ball.x - x) * heading.y - (ball.y - y) * heading.x) / 2, -0.5, 0.5);
  return contactWith(ball, x + along * heading.y, y - along * heading.x, 0);
}

/** Moves the ball out and bounces it off a surface that is moving at `speed`. Returns how hard it hit. */
function rebound(ball: Ball, contact: Contact, bounce: number, speed = STILL): number {
  ball.x += contact.x * contact.depth;
  ball.y += contact.y * contact.depth;
  const impact = (speed.x - ball.speedX) * contact.x + (speed.y - ball.speedY) * contact.y;
  if (impact <= 0) return 0;
  const change = impact < RESTING_SPEED ? impact : impact * (1 + bounce);
  ball.speedX += contact.x * change;
  ball.speedY += contact.y * change;
  return impact;
}

function knock(board: Board, ball: Ball, contact: Contact, speed?: Point): void {
  const impact = rebound(ball, contact, BOUNCE, speed);
  if (impact < RESTING_SPEED) return;
  cue(board, 'knock', { x: ball.x - contact.x * BALL_RADIUS, y: ball.y - contact.y * BALL_RADIUS }, impact);
}

function hitBumper(board: Board, ball: Ball, bumper: Cell): void {
  const contact = contactWith(ball, bumper.x, bumper.y, POST_RADIUS);
  if (!contact) return;
  rebound(ball, contact, 0, { x: contact.x * BUMPER_SPEED, y: contact.y * BUMPER_SPEED });
  cue(board, 'bump', bumper);
}

function hitWindmill(board: Board, ball: Ball, windmill: Cell): number {
  const arm = armOf(windmill, board.tick);
  const along = clamp(
    (ball.x - windmill.x) * arm.x + (ball.y - windmill.y) * arm.y,
    -WINDMILL.arm,
    WINDMILL.arm,
  );
  const contact = contactWith(
    ball,
    windmill.x + arm.x * along,
    windmill.y + arm.y * along,
    WINDMILL.thickness,
  );
  if (!contact) return 0;
  const speed = (spinOf(windmill) * along * 2 * Math.PI * TICKS_PER_SECOND) / WINDMILL.turnTicks;
  knock(board, ball, contact, { x: -arm.y * speed, y: arm.x * speed });
  return contact.depth;
}

function hitCrab(board: Board, ball: Ball, crab: Mover): void {
  const at = moverAt(crab, board.tick);
  const contact = contactWith(ball, at.x, at.y, CRAB_RADIUS);
  if (!contact) return;
  const impact = rebound(ball, contact, 0, { x: contact.x * PINCH_SPEED, y: contact.y * PINCH_SPEED });
  if (impact > RESTING_SPEED) cue(board, 'pinch', at);
}

function hitMover(board: Board, ball: Ball, mover: Mover): number {
  const at = moverAt(mover, board.tick);
  const contact = contactWithSquare(ball, at, MOVER_HALF_SIDE);
  if (!contact) return 0;
  const before = moverAt(mover, board.tick - 1);
  const speed = { x: (at.x - before.x) * TICKS_PER_SECOND, y: (at.y - before.y) * TICKS_PER_SECOND };
  knock(board, ball, contact, speed);
  return contact.depth;
}

/** Bumpers, magnets, windmills, crabs and moving walls. Returns how deep the ball was in one that can squash it. */
export function hitObstacles(board: Board, ball: Ball, cell: Cell): number {
  // A ball in the air clears everything but walls, moving or still.
  const isRolling = ball.mode === 'rolling';
  let depth = 0;
  for (const other of isRolling ? cell.near : []) {
    if (other.thing === 'bumper') hitBumper(board, ball, other);
    else if (other.thing === 'windmill') depth = Math.max(depth, hitWindmill(board, ball, other));
    else if (other.thing === 'magnet' || other.thing === 'repeller') {
      const contact = contactWith(ball, other.x, other.y, POST_RADIUS);
      if (contact) knock(board, ball, contact);
    }
  }
  for (const mover of cell.movers) {
    if (!mover.isCrab) depth = Math.max(depth, hitMover(board, ball, mover));
    else if (isRolling) hitCrab(board, ball, mover);
  }
  return depth;
}

function hitSquare(board: Board, ball: Ball, cell: Cell, tilt: Point): void {
  const contact = isSolid(cell, board) && contactWithSquare(ball, cell, 0.5);
  if (!contact) return;
  const isHard =
    -(ball.speedX * contact.x + ball.speedY * contact.y) > SMASHING_SPEED ||
    -(tilt.x * contact.x + tilt.y * contact.y) > SMASHING_TILT;
  if (cell.thing !== 'crate' || !isHard) return knock(board, ball, contact);
  board.gone = [...board.gone, cell.index];
  ball.speedX *= 0.68;
  ball.speedY *= 0.68;
  cue(board, 'smash', cell);
}

/** Walls, curves and slants. The ball's centre must not be inside a wall already. */
export function hitWalls(level: Level, board: Board, ball: Ball, tilt: Point): void {
  const { x, y } = ball;
  const cell = cellAt(level, x, y);
  const curve = contactWithCurve(ball, cell);
  if (curve) rebound(ball, curve, 0);
  for (const slant of cell.slants) {
    const contact = contactWithSlant(ball, slant);
    if (contact) knock(board, ball, contact);
  }
  // The ball is smaller than a cell, so it can touch only the three cells round its nearest corner.
  const nextX = x - Math.floor(x) < 0.5 ? x - 1 : x + 1;
  const nextY = y - Math.floor(y) < 0.5 ? y - 1 : y + 1;
  hitSquare(board, ball, cellAt(level, nextX, y), tilt);
  hitSquare(board, ball, cellAt(level, x, nextY), tilt);
  // The corner comes last, or the ball would catch on the joints of a straight wall.
  hitSquare(board, ball, cellAt(level, nextX, nextY), tilt);
}

/** Two balls trade speed, and drift apart if they overlap. Neither is moved, so neither is pushed into a wall. */
export function hitEachOther(board: Board, first: Ball, second: Ball): void {
  const contact = contactWith(first, second.x, second.y, BALL_RADIUS);
  if (!contact) return;
  const impact = (second.speedX - first.speedX) * contact.x + (second.speedY - first.speedY) * contact.y;
  const change = Math.max(0, impact * 0.9, (impact + contact.depth * 12) / 2);
  first.speedX += contact.x * change;
  first.speedY += contact.y * change;
  second.speedX -= contact.x * change;
  second.speedY -= contact.y * change;
  if (impact > 2 * RESTING_SPEED) cue(board, 'knock', first, impact);
}
