import './grid.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { CELLS, rankOf, SIDE } from '../board.ts';
import type { State, Variant } from '../rules.ts';

/** Puts an element on a cell. If it has come `from` another, grid.css can slide it in. */
export function placed(cell: number, from = cell): CSSProperties {
  return {
    '--column': cell % SIDE,
    '--row': Math.floor(cell / SIDE),
    '--across': (from % SIDE) - (cell % SIDE),
    '--down': Math.floor(from / SIDE) - Math.floor(cell / SIDE),
  } as CSSProperties;
}

interface TileProps {
  value: number;
  cell: number;
  from?: number;
  /** A `swallowed` tile is one of a merging pair, seen only while it slides. */
  motion?: 'slid' | 'swallowed' | 'merged' | 'spawned';
  skins: Cabinet['skins'];
  dotted?: boolean;
}

function Tile({ value, cell, from, motion, skins, dotted }: TileProps): ReactNode {
  const skin = skins[value];
  return (
    <div
      className="tile"
      data-rank={rankOf(value)}
      data-digits={String(value).length}
      data-entry={motion}
      style={placed(cell, from)}
    >
      {skin ? <img src={skin} alt={String(value)} draggable={false} decoding="sync" /> : value}
      {dotted && <span className="red-dot" role="img" aria-label="new" />}
    </div>
  );
}

const HOLLOWS = Array.from({ length: CELLS }, (_, cell) => (
  <div key={cell} className="hollow" style={placed(cell)} />
));

interface GridProps {
  variant: Variant;
  state: State;
  skins: Cabinet['skins'];
  animated: boolean;
  children?: ReactNode;
}

/**
 * Always draws the latest board, and lets CSS play each tile in from where it was. A move that comes
 * mid-animation simply starts its own, so none ever waits.
 */
export function Grid({ variant, state, skins, animated, children }: GridProps): ReactNode {
  const { board, moves, spawned } = state;
  const slides = animated ? state.slides : [];

  function tilesAt(value: number, cell: number): ReactNode[] {
    if (value === 0) return [];
    const sources = slides.filter(({ to }) => to === cell).map(({ from }) => from);
    const tile = { value, cell, skins, dotted: variant === 'p2048' && cell === spawned };
    if (slides.length === 0 || (sources.length === 1 && sources[0] === cell))
      return [<Tile key={cell} {...tile} />];
    // A key of its own for each move is what starts the animation afresh.
    const key = `${moves} ${cell}`;
    if (sources.length === 0) return [<Tile key={key} {...tile} motion="spawned" />];
    if (sources.length === 1) return [<Tile key={key} {...tile} from={sources[0]} motion="slid" />];
    return [
      ...sources.map((from) => (
        <Tile key={`${key} ${from}`} {...tile} value={value / 2} from={from} motion="swallowed" />
      )),
      <Tile key={key} {...tile} motion="merged" />,
    ];
  }

  return (
    <div className="tile-grid" data-board={board.join(',')} data-moves={moves}>
      {HOLLOWS}
      {board.flatMap(tilesAt)}
      {children}
    </div>
  );
}
