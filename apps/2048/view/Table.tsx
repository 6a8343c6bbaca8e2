import './table.css';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { Direction } from '../../../firmware-protocol/action.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Advice, Method } from '../ai/advice.ts';
import type { State, Variant } from '../rules.ts';
import { Grid } from './Grid.tsx';
import type { Mode } from './helper.ts';
import { HintArrow, SpawnPreview } from './Overlays.tsx';
import { Pad } from './Pad.tsx';
import type { Pointer, PointerState } from './pointer.ts';
import { useSwipe } from './use-swipe.ts';

/** All that one frame shows. */
export interface Scene {
  state: State;
  mode: Mode;
  method: Method;
  advice: Advice | undefined;
  /** The sticker over the score. */
  heading: string;
  /** Asks the player to confirm something. */
  question: string | undefined;
  animated: boolean;
  preview: boolean;
  pointer: PointerState;
}

interface TableProps {
  variant: Variant;
  cabinet: Cabinet;
  subscribe(listener: () => void): () => void;
  scene(): Scene;
  move(direction: Direction): void;
  /** Buttons for the pointer to click. */
  tools: readonly { label: string; run(): void }[];
  attachPointer: Pointer['attach'];
}

const SCORE = new Intl.NumberFormat('en');

function Figure({ caption, points }: { caption: string; points: number }): ReactNode {
  return (
    <p className="table-figure" data-figure={caption}>
      <span className="caption">{caption}</span>
      <span className="figure">{SCORE.format(points)}</span>
    </p>
  );
}

export function Table({
  variant,
  cabinet,
  subscribe,
  scene,
  move,
  tools,
  attachPointer,
}: TableProps): ReactNode {
  const { state, mode, method, advice, heading, question, animated, preview, pointer } = useSyncExternalStore(
    subscribe,
    scene,
  );
  return (
    <div className="tile-table" data-helper={mode} {...useSwipe(move)}>
      <Grid variant={variant} state={state} skins={cabinet.skins} animated={animated}>
        {preview && <SpawnPreview board={state.board} />}
        {mode === 'hint' && advice && <HintArrow direction={advice.direction} />}
        {question && <p className="table-question sticker">{question}</p>}
      </Grid>
      <aside>
        <header>
          <h1 className="sticker">{heading}</h1>
          <Figure caption="Score" points={state.score} />
          {pointer.steering ? (
            <nav>
              {tools.map(({ label, run }) => (
                <button key={label} onClick={run}>
                  {label}
                </button>
              ))}
            </nav>
          ) : state.helpedAt === null ? (
            <Figure caption="Record" points={Math.max(state.score, cabinet.record?.score ?? 0)} />
          ) : (
            <Figure caption="On your own" points={state.helpedAt} />
          )}
        </header>
        <Pad method={method} advice={advice} thinking={mode !== 'off'} move={move} />
      </aside>
      <div
        ref={attachPointer}
        className="key-pointer"
        data-visible={pointer.visible}
        style={{ translate: `${pointer.x}cqw ${pointer.y}cqh` }}
      >
        <svg viewBox="-1 -1 12 16" aria-hidden>
          <path d="M0 0v12l3-2.6L5 14l2.4-1-2-4.5h4z" />
        </svg>
      </div>
    </div>
  );
}
