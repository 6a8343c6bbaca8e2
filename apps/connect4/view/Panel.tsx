import type { ReactNode } from 'react';
import { isFinished } from '../board.ts';
import { levelName } from '../levels.ts';
import { moverOf, type State, turnOf } from '../rules.ts';
import { nameOf, turnWords } from './announce.ts';
import { Disc } from './Disc.tsx';
import type { ScreenState } from './screen-state.ts';

function reviewWords(state: State, review: NonNullable<ScreenState['review']>): string {
  if (review === 'wanted') return 'Looking for the move that lost it...';
  if (review === 'flawless') {
    return `${nameOf(state, moverOf(state, 0))} had it won from the first disc.`;
  }
  const { column, verdict } = review.better;
  return `Move ${review.moveIndex + 1} lost it.\nColumn ${column} was a ${verdict}.`;
}

function noteOf(state: State, { confirming, hint }: ScreenState): string {
  if (confirming)
    return `Press again ${confirming === 'hint' ? 'for a hint' : 'to undo'}. A win will not score.`;
  if (hint) return hint === 'wanted' ? 'Finding a hint...' : `Try column ${hint}`;
  return state.helped && state.againstComputer ? 'Practice: no score' : '';
}

/** Whose turn it is, the level, and a word from the coach. */
export function Panel({ state, shown }: { state: State; shown: ScreenState }): ReactNode {
  if (isFinished(state.position)) {
    return shown.review && <p className="c4-panel c4-review">{reviewWords(state, shown.review)}</p>;
  }
  const turn = turnOf(state);
  return (
    <div className="c4-panel">
      <p className="c4-turn sticker" data-player={turn} role="status">
        {turnWords(state)}
      </p>
      <ul className="c4-players">
        {([1, 2] as const).map((player) => (
          <li key={player} className="panel" aria-current={player === turn}>
            <Disc player={player} />
            {player === 2 && state.againstComputer ? levelName(state.level) : nameOf(state, player)}
          </li>
        ))}
      </ul>
      <p className="c4-note" data-urgent={Boolean(shown.confirming ?? shown.hint)}>
        {noteOf(state, shown)}
      </p>
    </div>
  );
}
