// Chooses when to hurry, when to creep and when to wait, by imagining the next second of each.
import { type Ball, type Board, isCleared, leadBall } from '../board.ts';
import { type Cell, cellAt, type Level } from '../level.ts';
import { isRattling, openingOf } from '../machines.ts';
import { stepBoard } from '../physics.ts';
import type { Point } from '../things.ts';
import { drive, type Driving } from './driving.ts';
import { createNavigator } from './navigator.ts';

export interface Style extends Driving {
  /** How many cells of detour it takes to keep one cell further from a fall. */
  caution: number;
  /** How far ahead it imagines. */
  foresightTicks: number;
}

/** Drives at `pace` for that share of the foresight, and then waits. */
interface Plan {
  pace: number;
  share: number;
}

const USUAL: Plan = { pace: 1, share: 1 };
const OTHER_PLANS: readonly Plan[] = [
  { pace: 1.4, share: 1 },
  { pace: 0.6, share: 1 },
  { pace: 0.8, share: 0.3 },
  { pace: 0, share: 0 },
];
const PLAN_EVERY_TICKS = 6;
/** A bot that has waited this long for a safe moment takes the risk. */
const PATIENCE_TICKS = 240;
/** How early a bot holds back from a trapdoor, for each unit of its caution. */
const MARGIN_SECONDS = 0.4;
const FALL_COST = 1e6;
const NO_TILT: Point = { x: 0, y: 0 };

/** Gives the tilt to ask for on this tick. */
export type Pilot = (board: Board) => Point;

/** True if the ball is on a trapdoor that is rattling or open, or will reach one within this many seconds. */
function isNearingTrapdoor(level: Level, { tick }: Board, ball: Ball, seconds: number): boolean {
  return [0, seconds / 2, seconds].some((ahead) => {
    const cell = cellAt(level, ball.x + ball.speedX * ahead, ball.y + ball.speedY * ahead);
    return cell.thing === 'trapdoor' && (isRattling(cell, tick) || openingOf(cell, tick) > 0);
  });
}

export function createPilot(level: Level, style: Style, wantedGems: readonly Cell[]): Pilot {
  const navigate = createNavigator(level, wantedGems, style.caution);
  let plan = USUAL;
  let ticks = 0;
  let waitedTicks = 0;
  let lastToGo = 0;

  function tiltAt(board: Board, pace: number): Point {
    const ball = leadBall(board);
    const bearing = ball?.mode === 'rolling' ? navigate(board, ball) : undefined;
    return ball && bearing ? drive(level, board, ball, bearing, style, pace) : NO_TILT;
  }

  function toGo(board: Board): number | undefined {
    const ball = leadBall(board);
    return ball && navigate(board, ball)?.toGo;
  }

  /** How much trouble a plan meets, and how far from the end it leaves the ball. */
  function imagine(from: Board, { pace, share }: Plan): { trouble: number; left: number } {
    let board = from;
    let trouble = 0;
    for (let tick = 0; tick < style.foresightTicks && !isCleared(board); tick++) {
      board = stepBoard(level, board, tiltAt(board, tick < share * style.foresightTicks ? pace : 0));
      for (const { kind } of board.cues) {
        if (kind === 'fall' || kind === 'squash') return { trouble: FALL_COST - tick * 1000, left: 0 };
        if (kind === 'bump') trouble += 2;
      }
      const ball = leadBall(board);
      if (ball && isNearingTrapdoor(level, board, ball, style.caution * MARGIN_SECONDS)) trouble += 2;
    }
    return { trouble, left: isCleared(board) ? 0 : (toGo(board) ?? lastToGo) };
  }

  function choosePlan(board: Board): Plan {
    const usual = imagine(board, USUAL);
    if (usual.trouble === 0) return USUAL;
    let [best, lowest] = [USUAL, usual.trouble + usual.left];
    for (const other of OTHER_PLANS) {
      if (other.share < 1 && waitedTicks > PATIENCE_TICKS) break;
      const { trouble, left } = imagine(board, other);
      if (trouble + left < lowest) [best, lowest] = [other, trouble + left];
    }
    return best;
  }

  return (board) => {
    if (ticks++ % PLAN_EVERY_TICKS === 0) {
      const left = toGo(board) ?? lastToGo;
      waitedTicks = left === lastToGo ? waitedTicks + PLAN_EVERY_TICKS : 0;
      lastToGo = left;
      plan = choosePlan(board);
    }
    return tiltAt(board, plan.pace);
  };
}
