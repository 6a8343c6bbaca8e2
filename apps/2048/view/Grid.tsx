import './grid.css';
import { type ReactNode, useMemo } from 'react';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { Canvas } from '../../kit/view/canvas.tsx';
import { useRunData } from '../../kit/view/use-run.ts';
import type { Event, State, Variant } from '../rules.ts';
import { words } from '../words.ts';
import { tilePainter } from './tile-painter.ts';

interface GridProps {
  variant: Variant;
  run: Run<State, Event>;
  cabinet: Cabinet;
  isAnimated?(): boolean;
  /** These are drawn over the tiles. */
  children?: ReactNode;
}

const always = (): boolean => true;
const dataOf = ({ board, moves }: State): DOMStringMap => ({ board: board.join(','), moves: String(moves) });

/** The tiles, on a canvas that follows the run: a move needs no React render and no layout. */
export function Grid({ variant, run, cabinet, isAnimated = always, children }: GridProps): ReactNode {
  const painter = useMemo(
    () => tilePainter({ variant, cabinet, state: run.state, isAnimated }),
    [variant, cabinet, run, isAnimated],
  );
  return (
    <div className="tile-grid" ref={useRunData(run, dataOf)}>
      <Canvas cabinet={cabinet} painter={painter} label={say(words('tiles'))} />
      {children}
    </div>
  );
}
