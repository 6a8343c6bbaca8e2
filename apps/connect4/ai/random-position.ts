import type { Random } from '../../kit/random.ts';
import { HEIGHT, heightOf, type Position, WIDTH, winScore } from '../board.ts';
import type { Solver } from './solver.ts';

/** After this many refused moves there may be no safe one, so the game starts again. */
const MOST_REFUSALS = 30;

/** A position after random moves, none of which let the other side win at once. */
export function randomPosition(solver: Solver, random: Random, moveCount: number): Position {
  let [position, refusals] = ['', 0];
  while (position.length < moveCount) {
    const column = 1 + random.below(WIDTH);
    const next = position + column;
    if (heightOf(next, column) <= HEIGHT && !solver.reaches(next, winScore(next.length + 1))) position = next;
    else if (++refusals > MOST_REFUSALS) [position, refusals] = ['', 0];
  }
  return position;
}
