import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { formatScore } from '../../kit/view/format.ts';
import { LiveText } from '../../kit/view/live-text.tsx';
import type { Scene, SceneStore } from './scene.ts';

export interface Tool {
  label: string;
  run(): void;
}

interface FigureProps {
  caption: string;
  scene: SceneStore;
  points(scene: Scene): number;
}

function Figure({ caption, scene, points }: FigureProps): ReactNode {
  return (
    <p className="table-figure" data-figure={caption}>
      <span className="caption">{caption}</span>
      <LiveText className="figure" store={scene} text={(now) => formatScore(points(now))} />
    </p>
  );
}

interface PanelProps {
  scene: SceneStore;
  record: number;
  /** Buttons for the pointer to click, which take the record's place. */
  tools: readonly Tool[] | undefined;
}

/** The heading and the scores. */
export function Panel({ scene, record, tools }: PanelProps): ReactNode {
  const heading = useStore(scene, ({ heading }) => heading);
  const helpedAt = useStore(scene, ({ helpedAt }) => helpedAt);
  return (
    <header>
      <h1 className="sticker">{heading}</h1>
      <Figure caption="Score" scene={scene} points={({ score }) => score} />
      {tools ? (
        <nav>
          {tools.map(({ label, run }) => (
            <button key={label} onClick={run}>
              {label}
            </button>
          ))}
        </nav>
      ) : (
        <Figure
          caption={helpedAt === null ? 'Record' : 'On your own'}
          scene={scene}
          points={({ score }) => helpedAt ?? Math.max(score, record)}
        />
      )}
    </header>
  );
}
