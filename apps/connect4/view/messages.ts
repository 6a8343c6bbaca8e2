import type { Text } from '../../kit/text.ts';
import { connect4, moverOf, sideOf, type State, turnOf } from '../rules.ts';
import { words } from '../words.ts';
import type { ViewState } from './view-state.ts';

/** These are spelled out, as in "your fifth move". Later ones are written as "11th". */
const SPELLED_ORDINALS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

function ordinal(count: number): Text {
  const spelled = SPELLED_ORDINALS[count - 1];
  return spelled ? words(`nth.${spelled}`) : words('nth', { count, ordinal: true });
}

/** Whose turn it is, or how the game ended. */
export function turnText(state: State): Text {
  return connect4.status(state).ending ?? words(`turn.${sideOf(state, turnOf(state))}`);
}

/** The line under the players' names. */
export function noteText({ state, confirming, undoRefused, hint, hasSensors, ratings }: ViewState): Text {
  if (confirming) return words(`confirm.${confirming}`);
  if (hint) return hint === 'wanted' ? words('findingHint') : words('tryColumn', { column: hint });
  if (undoRefused) return words('notYourMove');
  if (state.coach && Object.values(ratings).some((rating) => rating?.isGuess)) return words('findingProof');
  if (hasSensors && !state.againstComputer) return words('wrongColour');
  return state.helped && state.againstComputer ? words('practice') : '';
}

/** What the coach says of a finished game. Moves are counted for the loser alone. */
export function reviewSentences({ state, review }: Pick<ViewState, 'state' | 'review'>): Text[] {
  if (!review) return [];
  if (review === 'wanted') return [words('reviewing')];
  if (review === 'flawless') return [words(`flawless.${sideOf(state, moverOf(state, 0))}`)];
  const { moveIndex, better } = review;
  const nth = ordinal(Math.floor(moveIndex / 2) + 1);
  return [
    words(`lostBy.${sideOf(state, moverOf(state, moveIndex))}`, { nth }),
    words(`better.${better.verdict}`, { column: better.column }),
  ];
}
