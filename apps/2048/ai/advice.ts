import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import type { Board } from '../board.ts';
import type { Variant } from '../rules.ts';

export const AI_NAMES = ['best', 'rollouts'] as const;
export type AiName = (typeof AI_NAMES)[number];

/** All that a search is told. The game's generator is not in it. */
export interface Question {
  variant: Variant;
  ai: AiName;
  board: Board;
  /** Seeds the rollouts, so that a question always gets the same answer. */
  moveNumber: number;
}

export type Method = 'expectimax' | 'rollouts' | 'beam';

export function methodOf({ variant, ai }: Pick<Question, 'variant' | 'ai'>): Method {
  if (ai === 'rollouts') return 'rollouts';
  return variant === 'p2048' ? 'beam' : 'expectimax';
}

/**
 * Higher is better; a direction that is no move has no rating. Expectimax gives the chance of staying alive,
 * rollouts the mean points still to come, and the beam how far a direction's lines got, with the best as 1.
 */
export type Ratings = Partial<Record<Direction, number>>;

export interface Advice {
  direction: Direction;
  ratings: Ratings;
}

/** The best-rated move, as a plan of one. Empty if there is no move. */
export function adviceFrom(ratings: Ratings): Advice[] {
  const rate = (direction: Direction): number => ratings[direction] ?? -Infinity;
  const direction = DIRECTIONS.reduce((best, other) => (rate(other) > rate(best) ? other : best));
  return direction in ratings ? [{ direction, ratings }] : [];
}
