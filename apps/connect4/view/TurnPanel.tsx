import type { ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Player } from '../../../firmware-protocol/action.ts';
import { say } from '../../kit/say.ts';
import { LiveText, useLiveAttribute } from '../../kit/view/live-text.tsx';
import { Picture } from '../../kit/view/picture.tsx';
import { isFinished } from '../board.ts';
import { levelName } from '../levels.ts';
import { sideOf, turnOf } from '../rules.ts';
import { words } from '../words.ts';
import { DISCS } from './art.ts';
import { BoardPrompt } from './BoardPrompt.tsx';
import { noteText, reviewSentences, turnText } from './messages.ts';
import type { ViewState } from './view-state.ts';

interface TurnPanelProps {
  store: StoreApi<ViewState>;
}

const DISC_PICTURES: Record<Player, ReactNode> = {
  1: <Picture className="c4-disc" drawing={DISCS[1]} />,
  2: <Picture className="c4-disc" drawing={DISCS[2]} />,
};

function Side({ store, player }: TurnPanelProps & { player: Player }): ReactNode {
  const name = useStore(store, ({ state }) =>
    say(
      player === 2 && state.againstComputer ? levelName(state.level) : words(`name.${sideOf(state, player)}`),
    ),
  );
  const ref = useLiveAttribute<HTMLLIElement, ViewState>(
    store,
    'aria-current',
    ({ state }) => turnOf(state) === player,
  );
  return (
    <li ref={ref} className="panel">
      {DISC_PICTURES[player]}
      {name}
    </li>
  );
}

/** A move changes this with no render. */
function Turn({ store }: TurnPanelProps): ReactNode {
  const ref = useLiveAttribute<HTMLParagraphElement, ViewState>(store, 'data-player', ({ state }) =>
    turnOf(state),
  );
  return (
    <>
      <p ref={ref} className="c4-turn sticker" role="status">
        <LiveText className="live-line" store={store} text={({ state }) => say(turnText(state))} />
      </p>
      <ul className="c4-players">
        <Side store={store} player={1} />
        <Side store={store} player={2} />
      </ul>
    </>
  );
}

function Note({ store }: TurnPanelProps): ReactNode {
  const isUrgent = useStore(store, ({ confirming, hint, undoRefused }) =>
    Boolean(confirming ?? hint ?? undoRefused),
  );
  return (
    <p className="c4-note" data-urgent={isUrgent}>
      {useStore(store, (view) => say(noteText(view)))}
    </p>
  );
}

/** Whose turn it is, the level, and a word from the coach. */
export function TurnPanel({ store }: TurnPanelProps): ReactNode {
  const isOver = useStore(store, ({ state }) => isFinished(state.position));
  const review = useStore(store, (view) => reviewSentences(view).map(say).join('\n'));
  const prompt = useStore(store, ({ boardPrompt, confirming, hint }) => !confirming && !hint && boardPrompt);
  const column = useStore(store, ({ state, boardPrompt }) =>
    boardPrompt ? Number(state.position.slice(-1)) : 0,
  );
  if (isOver) return review && <p className="c4-panel c4-review">{review}</p>;
  return (
    <div className="c4-panel" data-prompt={prompt || undefined}>
      <Turn store={store} />
      {prompt ? <BoardPrompt name={prompt} column={column} /> : <Note store={store} />}
    </div>
  );
}
