import './table.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Run } from '../../kit/run.ts';
import { useRunState } from '../../kit/view/use-run.ts';
import { columnOf, COLUMNS, HEIGHT, heightOf, isFinished, landings, rowOf } from '../board.ts';
import { type Event, isPersonsTurn, type State, turnOf } from '../rules.ts';
import { at, Board } from './Board.tsx';
import { Disc } from './Disc.tsx';
import { Panel } from './Panel.tsx';
import type { ScreenState, ScreenStore } from './screen-state.ts';

interface TableProps {
  run: Run<State, Event>;
  screen: ScreenStore;
  aimAt(column: number): void;
  dropIn(column: number): void;
}

/** Marks on single cells: where the disc would land, the hint, and the move that lost the game. */
function Marks({ state, shown: { aim, hint, review } }: { state: State; shown: ScreenState }): ReactNode {
  const blunder = typeof review === 'object' ? landings(state.position)[review.moveIndex] : undefined;
  const landingMark = (className: string, column: number): ReactNode => {
    const row = heightOf(state.position, column) + 1;
    return row <= HEIGHT && <div className={`c4-at ${className}`} style={at(column, row)} />;
  };
  return (
    <>
      {isPersonsTurn(state) && landingMark('c4-target', aim)}
      {typeof hint === 'number' && landingMark('c4-hint', hint)}
      {blunder !== undefined && (
        <svg className="c4-at c4-blunder" style={at(columnOf(blunder), rowOf(blunder))} viewBox="0 0 100 100">
          <circle cx="50" cy="50" r="46" />
          <path d="M30 30l40 40m0-40l-40 40" />
        </svg>
      )}
    </>
  );
}

/** The playing screen: the board, the disc in hand, and the panel beside them. */
export function Table({ run, screen, aimAt, dropIn }: TableProps): ReactNode {
  const state = useRunState(run);
  const shown = useStore(screen);
  const mayDrop = isPersonsTurn(state);
  const over = isFinished(state.position);

  function tagOf(column: number): ReactNode {
    const isCoached = state.coach && mayDrop && heightOf(state.position, column) < HEIGHT;
    const verdict = isCoached ? (shown.verdicts[column] ?? '?') : undefined;
    return (
      <span className="c4-tag" data-verdict={verdict}>
        {verdict ?? column}
      </span>
    );
  }

  return (
    <div className="c4-table">
      <Board state={state}>
        <Marks state={state} shown={shown} />
        {!over && (
          <div className="c4-at c4-hand" data-waiting={!mayDrop} style={at(shown.aim, HEIGHT + 1)}>
            <Disc key={state.position} player={state.againstComputer ? 1 : turnOf(state)} />
          </div>
        )}
        <div className="c4-columns">
          {COLUMNS.map((column) => (
            <button
              key={column}
              tabIndex={-1}
              aria-label={`Column ${column}`}
              aria-current={column === shown.aim}
              onPointerMove={() => column !== shown.aim && aimAt(column)}
              onClick={() => dropIn(column)}
            >
              {tagOf(column)}
            </button>
          ))}
        </div>
      </Board>
      <Panel state={state} shown={shown} />
    </div>
  );
}
