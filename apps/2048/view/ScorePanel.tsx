import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { say } from '../../kit/say.ts';
import type { Phrase } from '../../kit/text.ts';
import { formatScore } from '../../kit/view/format.ts';
import { LiveText } from '../../kit/view/live-text.tsx';
import { words } from '../words.ts';
import type { ViewState, ViewStore } from './view-state.ts';

/** A button for P2048's pointer to click. */
export interface Tool {
  label: Phrase;
  run(): void;
}

interface FigureProps {
  name: 'score' | 'record' | 'ownScore' | 'withHelp';
  store: ViewStore;
  points(view: ViewState): number;
}

function Figure({ name, store, points }: FigureProps): ReactNode {
  return (
    <p className="tile-figure" data-figure={name}>
      <span className="caption">{say(words(name))}</span>
      <LiveText className="figure live-line" store={store} text={(now) => formatScore(points(now))} />
    </p>
  );
}

interface ScorePanelProps {
  title: string;
  store: ViewStore;
  record: number;
  /** These take the place of the second figure. */
  tools: readonly Tool[] | undefined;
}

/** The heading and the scores. The large figure is always the one that counts. */
export function ScorePanel({ title, store, record, tools }: ScorePanelProps): ReactNode {
  const speed = useStore(store, ({ mode, speed }) => mode === 'autoplay' && speed);
  const isHelped = useStore(store, ({ helpedAt }) => helpedAt !== null);
  return (
    <header>
      <h1 className="sticker">{speed ? say(words('aiHeading', { speed })) : title}</h1>
      <Figure
        name={isHelped ? 'ownScore' : 'score'}
        store={store}
        points={({ score, helpedAt }) => helpedAt ?? score}
      />
      {tools ? (
        <nav>
          {tools.map(({ label, run }) => (
            <button key={label.key} onClick={run}>
              {say(label)}
            </button>
          ))}
          {!isHelped && <p>{say(words('helpStopsScore'))}</p>}
        </nav>
      ) : (
        <Figure
          name={isHelped ? 'withHelp' : 'record'}
          store={store}
          points={({ score }) => (isHelped ? score : Math.max(score, record))}
        />
      )}
    </header>
  );
}
