import './board.css';
import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { Canvas } from '../../kit/view/canvas.tsx';
import { useRunData } from '../../kit/view/use-run.ts';
import { columnOf, HEIGHT, rowOf, WIDTH, winningLines } from '../board.ts';
import type { Event, State } from '../rules.ts';
import { words } from '../words.ts';
import { xOf, yOf } from './art.ts';
import { rackPainter } from './rack-painter.ts';

interface BoardProps {
  run: Run<State, Event>;
  cabinet: Cabinet;
  /** The column that a disc hangs over. */
  aim?(): number;
  children?: ReactNode;
}

const dataOf = ({ position }: State): DOMStringMap => ({ position });

function strikesOf({ position }: State): string {
  const pointOf = (cell: number): string => `${xOf(columnOf(cell))} ${yOf(rowOf(cell))}`;
  return winningLines(position)
    .map((line) => `M${line.map(pointOf).join('L')}`)
    .join('');
}

function WinningLines({ run }: Pick<BoardProps, 'run'>): ReactNode {
  const strikes = useSyncExternalStore(run.subscribe, () => strikesOf(run.state()));
  return (
    strikes && (
      <svg className="c4-strikes" viewBox={`0 0 ${WIDTH * 100} ${HEIGHT * 100}`} aria-hidden>
        <path className="c4-line-edge" d={strikes} pathLength="1" />
        <path className="c4-line" d={strikes} pathLength="1" />
      </svg>
    )
  );
}

/** The rack, as large as its parent allows, on a canvas that follows the run. Children lie over it. */
export function Board({ run, cabinet, aim, children }: BoardProps): ReactNode {
  const painter = useMemo(() => rackPainter(cabinet, run.state, aim), [cabinet, run, aim]);
  return (
    <div className="c4-fit">
      <div className="c4-board" ref={useRunData(run, dataOf)}>
        <div className="c4-rack">
          <Canvas cabinet={cabinet} painter={painter} label={say(words('rack'))} transparent />
        </div>
        <WinningLines run={run} />
        {children}
      </div>
    </div>
  );
}
