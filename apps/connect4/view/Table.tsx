import './table.css';
import type { CSSProperties, ReactNode } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { columnOf, COLUMNS, HEIGHT, heightOf, landings, rowOf } from '../board.ts';
import { type Event, isPersonsTurn, type State } from '../rules.ts';
import { Board } from './Board.tsx';
import { Panel } from './Panel.tsx';
import type { Scene } from './screen-state.ts';

interface TableProps {
  run: Run<State, Event>;
  cabinet: Cabinet;
  scene: StoreApi<Scene>;
  aim(): number;
  aimAt(column: number): void;
  dropIn(column: number): void;
}

/** Places an element of class `c4-at` on a cell. */
function at(column: number, row: number): CSSProperties {
  return { '--column': column, '--row': row } as CSSProperties;
}

function HintMark({ scene }: Pick<TableProps, 'scene'>): ReactNode {
  const hint = useStore(scene, ({ hint }) => hint);
  const row = useStore(scene, ({ state }) => typeof hint === 'number' && heightOf(state.position, hint) + 1);
  return typeof hint === 'number' && row && <div className="c4-at c4-hint" style={at(hint, row)} />;
}

function BlunderMark({ scene }: Pick<TableProps, 'scene'>): ReactNode {
  const cell = useStore(scene, ({ state, review }) =>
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

/** The column's number, or the coach's verdict on it. */
function Tag({ scene, column }: Pick<TableProps, 'scene'> & { column: number }): ReactNode {
  const verdict = useStore(scene, ({ state, verdicts }) =>
    state.coach && isPersonsTurn(state) && heightOf(state.position, column) < HEIGHT
      ? (verdicts[column] ?? '?')
      : undefined,
  );
  return (
    <span className="c4-tag" data-verdict={verdict}>
      {verdict ?? column}
    </span>
  );
}

/** The playing screen: the board, its marks, and the panel beside them. */
export function Table({ run, cabinet, scene, aim, aimAt, dropIn }: TableProps): ReactNode {
  return (
    <div className="c4-table">
      <Board run={run} cabinet={cabinet} aim={aim}>
        <HintMark scene={scene} />
        <BlunderMark scene={scene} />
        <div className="c4-columns">
          {COLUMNS.map((column) => (
            <button
              key={column}
              tabIndex={-1}
              aria-label={`Column ${column}`}
              onPointerMove={() => column !== aim() && aimAt(column)}
              onClick={() => dropIn(column)}
            >
              <Tag scene={scene} column={column} />
            </button>
          ))}
        </div>
      </Board>
      <Panel scene={scene} />
    </div>
  );
}
