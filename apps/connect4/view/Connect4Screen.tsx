import './connect4-screen.css';
import type { CSSProperties, ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { LiveText, useLiveAttribute } from '../../kit/view/live-text.tsx';
import { columnOf, COLUMNS, heightOf, isFinished, landings, rowOf } from '../board.ts';
import type { Event, State } from '../rules.ts';
import { words } from '../words.ts';
import { Board } from './Board.tsx';
import { tagKind, tagText } from './tags.ts';
import { TurnPanel } from './TurnPanel.tsx';
import type { ViewState } from './view-state.ts';

interface ScreenProps {
  run: Run<State, Event>;
  cabinet: Cabinet;
  store: StoreApi<ViewState>;
  /** The same a moment later, so that the coach's tags are not laid out in the frame of a move. */
  coaching: StoreApi<ViewState>;
  aim(): number;
  aimAt(column: number): void;
  dropIn(column: number): void;
}

/** Places an element of class `c4-at` on a cell. */
function at(column: number, row: number): CSSProperties {
  return { '--column': column, '--row': row } as CSSProperties;
}

function HintMark({ store }: Pick<ScreenProps, 'store'>): ReactNode {
  const hint = useStore(store, ({ hint }) => hint);
  const row = useStore(store, ({ state }) => typeof hint === 'number' && heightOf(state.position, hint) + 1);
  return typeof hint === 'number' && row && <div className="c4-at c4-hint" style={at(hint, row)} />;
}

function BlunderMark({ store }: Pick<ScreenProps, 'store'>): ReactNode {
  const cell = useStore(store, ({ state, review }) =>
    typeof review === 'object' ? landings(state.position)[review.moveIndex] : undefined,
  );
  return (
    cell !== undefined && (
      <svg className="c4-at c4-blunder" style={at(columnOf(cell), rowOf(cell))} viewBox="0 0 100 100">
        <circle cx="50" cy="50" r="46" />
        <path d="M30 30l40 40m0-40l-40 40" />
      </svg>
    )
  );
}

/** The column's number, or the coach's verdict on it. All seven change at once, so they change with no render. */
function Tag({ store, column }: Pick<ScreenProps, 'store'> & { column: number }): ReactNode {
  const ref = useLiveAttribute(store, 'data-verdict', (view) => tagKind(view, column));
  const isOver = useStore(store, ({ state }) => isFinished(state.position));
  // Game over shrinks the view, so the numbers grow to stay readable.
  return (
    <span ref={ref} className="c4-tag" data-large={isOver}>
      <LiveText className="live-line" store={store} text={(view) => tagText(view, column)} />
    </span>
  );
}

/** The playing screen: the board, its marks, and the panel beside them. */
export function Connect4Screen({
  run,
  cabinet,
  store,
  coaching,
  aim,
  aimAt,
  dropIn,
}: ScreenProps): ReactNode {
  return (
    <div className="c4-screen" data-readable-when-shrunk>
      <Board run={run} cabinet={cabinet} aim={aim}>
        <HintMark store={store} />
        <BlunderMark store={store} />
        <div className="c4-columns">
          {COLUMNS.map((column) => (
            <button
              key={column}
              tabIndex={-1}
              aria-label={say(words('column', { column }))}
              onPointerMove={() => column !== aim() && aimAt(column)}
              onClick={() => dropIn(column)}
            >
              <Tag store={coaching} column={column} />
            </button>
          ))}
        </div>
      </Board>
      <TurnPanel store={store} />
    </div>
  );
}
