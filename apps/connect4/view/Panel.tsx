import type { ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Player } from '../../../firmware-protocol/action.ts';
import { Picture } from '../../kit/view/picture.tsx';
import { isFinished } from '../board.ts';
import { levelName } from '../levels.ts';
import { moverOf, turnOf } from '../rules.ts';
import { nameOf, turnWords } from './announce.ts';
import { DISCS } from './art.ts';
import type { Scene } from './screen-state.ts';

interface PanelProps {
  scene: StoreApi<Scene>;
}

const DISC_PICTURES: Record<Player, ReactNode> = {
  1: <Picture className="c4-disc" drawing={DISCS[1]} />,
  2: <Picture className="c4-disc" drawing={DISCS[2]} />,
};

function reviewWords({ state, review }: Scene): string | undefined {
  if (review === 'wanted') return 'Looking for the move that lost it...';
  if (review === 'flawless') {
    return `${nameOf(state, moverOf(state, 0))} had it won from the first disc.`;
  }
  return (
    review &&
    `Move ${review.moveIndex + 1} lost it.\nColumn ${review.better.column} was a ${review.better.verdict}.`
  );
}

function noteOf({ state, confirming, hint }: Scene): string {
  if (confirming)
    return `Press again ${confirming === 'hint' ? 'for a hint' : 'to undo'}. A win will not score.`;
  if (hint) return hint === 'wanted' ? 'Finding a hint...' : `Try column ${hint}`;
  return state.helped && state.againstComputer ? 'Practice: no score' : '';
}

function Turn({ scene }: PanelProps): ReactNode {
  const state = useStore(scene, ({ state }) => state);
  const turn = turnOf(state);
  return (
    <>
      <p className="c4-turn sticker" data-player={turn} role="status">
        {turnWords(state)}
      </p>
      <ul className="c4-players">
        {([1, 2] as const).map((player) => (
          <li key={player} className="panel" aria-current={player === turn}>
            {DISC_PICTURES[player]}
            {player === 2 && state.againstComputer ? levelName(state.level) : nameOf(state, player)}
          </li>
        ))}
      </ul>
    </>
  );
}

function Note({ scene }: PanelProps): ReactNode {
  const isUrgent = useStore(scene, ({ confirming, hint }) => Boolean(confirming ?? hint));
  return (
    <p className="c4-note" data-urgent={isUrgent}>
      {useStore(scene, noteOf)}
    </p>
  );
}

/** Whose turn it is, the level, and a word from the coach. */
export function Panel({ scene }: PanelProps): ReactNode {
  const isOver = useStore(scene, ({ state }) => isFinished(state.position));
  const review = useStore(scene, reviewWords);
  if (isOver) return review && <p className="c4-panel c4-review">{review}</p>;
  return (
    <div className="c4-panel">
      <Turn scene={scene} />
      <Note scene={scene} />
    </div>
  );
}
