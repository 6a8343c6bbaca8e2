// What stands over a column: its number, or the coach's verdict on it.
import { say } from '../../kit/say.ts';
import type { Rating, Verdict } from '../ai/coach.ts';
import { HEIGHT, heightOf } from '../board.ts';
import { isPersonsTurn } from '../rules.ts';
import { words } from '../words.ts';
import type { ViewState } from './view-state.ts';

function ratingOf({ state, ratings }: ViewState, column: number): Rating | '?' | undefined {
  const isCoached = state.coach && isPersonsTurn(state) && heightOf(state.position, column) < HEIGHT;
  return isCoached ? (ratings[column] ?? '?') : undefined;
}

/** Picks the tag's look. Only a proven verdict gets its colour. */
export function tagKind(view: ViewState, column: number): Verdict | 'guess' | '?' | undefined {
  const rating = ratingOf(view, column);
  if (typeof rating !== 'object') return rating;
  return rating.isGuess ? 'guess' : rating.verdict;
}

export function tagText(view: ViewState, column: number): string {
  const rating = ratingOf(view, column);
  return typeof rating === 'object' ? say(words(`verdict.${rating.verdict}`)) : String(rating ?? column);
}
