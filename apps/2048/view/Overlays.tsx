import type { ReactNode } from 'react';
import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { type Board, slide } from '../board.ts';
import { fixedSpawn } from '../spawn.ts';
import { Chevron } from './Chevron.tsx';
import { placed } from './Grid.tsx';

/** For each move there is, a tag on the cell where its new tile would land. */
export function SpawnPreview({ board }: { board: Board }): ReactNode {
  return DIRECTIONS.map((direction) => {
    const slid = slide(board, direction);
    if (!slid.moved) return null;
    const { cell, value } = fixedSpawn(slid.board, direction);
    return (
      <div
        key={direction}
        className="spawn-mark"
        data-direction={direction}
        data-cell={cell}
        style={placed(cell)}
      >
        <span>
          <Chevron direction={direction} />
          {value}
        </span>
      </div>
    );
  });
}

export function HintArrow({ direction }: { direction: Direction }): ReactNode {
  return (
    <div className="hint-arrow" data-direction={direction} role="img" aria-label={`Hint: ${direction}`}>
      <Chevron direction={direction} />
    </div>
  );
}
