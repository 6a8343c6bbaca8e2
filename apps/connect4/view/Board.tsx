import './board.css';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { CELLS, columnOf, HEIGHT, landings, rowOf, WIDTH, winningLines } from '../board.ts';
import { moverOf, type State } from '../rules.ts';
import { Disc } from './Disc.tsx';
import { fallMs } from './sounds.ts';

/** The drawings count 100 to a cell, from the top left cell's corner. */
const VIEW_BOX = `0 0 ${WIDTH * 100} ${HEIGHT * 100}`;
const centreOf = (cell: number): string =>
  `${columnOf(cell) * 100 - 50} ${(HEIGHT - rowOf(cell)) * 100 + 50}`;

const HOLES = Array.from(
  { length: CELLS },
  (_, cell) => `M${centreOf(cell)}m-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0z`,
).join('');
const FRAME =
  'M10-50h680a26 26 0 0 1 26 26v610a26 26 0 0 1-26 26H10a26 26 0 0 1-26-26V-24a26 26 0 0 1 26-26z';

/** Places an element of class `c4-at` on a cell. Row 7 is over the board. */
export function at(column: number, row: number): CSSProperties {
  return { '--column': column, '--row': row } as CSSProperties;
}

const Discs = memo(function Discs({ state }: { state: State }): ReactNode {
  const winning = winningLines(state.position).flat();
  return landings(state.position).map((cell, index) => (
    <div
      key={cell}
      className="c4-at c4-played"
      data-faded={winning.length > 0 && !winning.includes(cell)}
      style={{ ...at(columnOf(cell), rowOf(cell)), animationDuration: `${fallMs(rowOf(cell)) / 0.6}ms` }}
    >
      <Disc player={moverOf(state, index)} />
    </div>
  ));
});

const Face = memo(function Face({ position }: { position: string }): ReactNode {
  const lines = winningLines(position).map((line) => `M${line.map(centreOf).join('L')}`);
  const last = landings(position).at(-1);
  return (
    <svg className="c4-face" viewBox={VIEW_BOX} aria-hidden>
      <path className="c4-frame" d={FRAME + HOLES} />
      {last !== undefined && lines.length === 0 && (
        <circle key={position} className="c4-last" r="42" transform={`translate(${centreOf(last)})`} />
      )}
      {['c4-line-edge', 'c4-line'].map((className) =>
        lines.map((line) => <path key={className + line} className={className} d={line} pathLength="1" />),
      )}
    </svg>
  );
});

/** The rack and its discs, as large as its parent allows. Children lie over it. */
export function Board({ state, children }: { state: State; children?: ReactNode }): ReactNode {
  return (
    <div className="c4-fit">
      <div className="c4-board" data-position={state.position}>
        <Discs state={state} />
        <Face position={state.position} />
        {children}
      </div>
    </div>
  );
}
