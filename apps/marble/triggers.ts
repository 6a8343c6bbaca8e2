// What happens when the ball rolls onto something. These functions change the ball and the board.
import { TICKS_PER_SECOND } from '../kit/game.ts';
import { type Ball, type Board, cue, MODE_TICKS, setMode } from './board.ts';
import { HOLE_RADIUS } from './forces.ts';
import { beside, type Cell, cellAt, cellNumbered, isInFilledHalf, type Level } from './level.ts';
import { crackAge, isGap } from './machines.ts';
import { CORNERS, lengthOf, type Point } from './things.ts';

/** A spring throws the ball this many cells, straight along the row or the column that it came by. */
export const SPRING_CELLS = 3;
const BOOST_SPEED = 13;
const PICK_UP_RADIUS = 0.62;
const GOAL_RADIUS = 0.45;
/** How far the ball's centre may hang over an edge. */
export const OVERHANG = 0.1;

/** Gives the ball the speed that brings it to a point in this many ticks. */
function sendTo(ball: Ball, { x, y }: Point, ticks: number): void {
  ball.speedX = ((x - ball.x) * TICKS_PER_SECOND) / ticks;
  ball.speedY = ((y - ball.y) * TICKS_PER_SECOND) / ticks;
}

function launch(level: Level, ball: Ball, spring: Cell): void {
  const isAcross = Math.abs(ball.speedX) >= Math.abs(ball.speedY);
  const way = isAcross ? { x: Math.sign(ball.speedX), y: 0 } : { x: 0, y: Math.sign(ball.speedY) };
  const landing = beside(level, spring, way, SPRING_CELLS);
  const beyond = { x: spring.x + way.x * SPRING_CELLS, y: spring.y + way.y * SPRING_CELLS };
  sendTo(ball, landing.index < 0 ? beyond : landing, MODE_TICKS.flying);
  setMode(ball, 'flying');
}

function enter(level: Level, board: Board, ball: Ball, cell: Cell): void {
  ball.cell = cell.index;
  switch (cell.thing) {
    case 'flag':
      if (board.flag === cell.index) return;
      board.flag = cell.index;
      break;
    case 'crack':
      if (crackAge(cell, board) >= 0) return;
      board.cracks = [...board.cracks, { cell: cell.index, tick: board.tick }];
      break;
    case 'boost': {
      const speed = lengthOf(ball.speedX, ball.speedY);
      const gain = speed > 0 ? Math.max(1, BOOST_SPEED / speed) : 1;
      ball.speedX *= gain;
      ball.speedY *= gain;
      break;
    }
    case 'spring':
      launch(level, ball, cell);
      break;
    case 'switch':
      board.isSwitched = !board.isSwitched;
      break;
    case 'timer':
      board.gateTicks = Math.round(level.gateSeconds * TICKS_PER_SECOND);
      break;
    case 'portal': {
      const { x, y, index } = cellNumbered(level, cell.partner ?? cell.index);
      Object.assign(ball, { x, y, cell: index });
      break;
    }
    default:
      return;
  }
  cue(board, cell.thing, cell);
}

function reach(board: Board, ball: Ball, cell: Cell): void {
  const distance = lengthOf(cell.x - ball.x, cell.y - ball.y);
  switch (cell.thing) {
    case 'gem':
    case 'bigGem':
    case 'clock':
    case 'key':
      if (distance > PICK_UP_RADIUS || board.gone.includes(cell.index)) return;
      board.gone = [...board.gone, cell.index];
      cue(board, cell.thing === 'key' && --board.keysLeft === 0 ? 'unlock' : cell.thing, cell);
      return;
    case 'hole':
    case 'blackHole':
      if (distance > HOLE_RADIUS) return;
      setMode(ball, 'falling');
      sendTo(ball, cell, MODE_TICKS.falling);
      cue(board, 'fall', cell);
      return;
    case 'goal':
      if (distance > GOAL_RADIUS) return;
      setMode(ball, 'home');
      Object.assign(ball, { x: cell.x, y: cell.y, speedX: 0, speedY: 0 });
      cue(board, 'home', cell);
  }
}

function isOverGap(level: Level, board: Board, { x, y }: Ball): boolean {
  return CORNERS.every((way) => {
    const [cornerX, cornerY] = [x + way.x * OVERHANG, y + way.y * OVERHANG];
    const cell = cellAt(level, cornerX, cornerY);
    return isGap(cell, board) && !isInFilledHalf(cell, cornerX, cornerY);
  });
}

/** Lets a rolling ball pick things up, press things, and fall. */
export function touchFloor(level: Level, board: Board, ball: Ball): void {
  const cell = cellAt(level, ball.x, ball.y);
  if (cell.index !== ball.cell) enter(level, board, ball, cell);
  for (const other of cell.near) if (ball.mode === 'rolling') reach(board, ball, other);
  if (ball.mode !== 'rolling' || !isGap(cell, board) || !isOverGap(level, board, ball)) return;
  setMode(ball, 'falling');
  // The ball slows at once, so that it is not seen sinking through the floor on the far side.
  const slowing = 1.3 / Math.max(1.3, lengthOf(ball.speedX, ball.speedY));
  ball.speedX *= slowing;
  ball.speedY *= slowing;
  cue(board, 'fall', ball);
}
