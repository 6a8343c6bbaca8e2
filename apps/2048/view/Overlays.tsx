import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { say } from '../../kit/say.ts';
import { type Board, SIDE, slide } from '../board.ts';
import { fixedSpawn } from '../spawn.ts';
import { words } from '../words.ts';
import { Chevron } from './Chevron.tsx';
import { RulePicture } from './RulePicture.tsx';
import type { ViewStore } from './view-state.ts';

/** For each move there is, a tag on the cell where its new tile would land. */
function SpawnPreview({ board }: { board: Board }): ReactNode {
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
        style={{ '--column': cell % SIDE, '--row': Math.floor(cell / SIDE) } as CSSProperties}
      >
        <span>
          <Chevron direction={direction} />
          {value}
        </span>
      </div>
    );
  });
}

function HintArrow({ direction }: { direction: Direction }): ReactNode {
  return (
    <div
      className="hint-arrow"
      data-direction={direction}
      role="img"
      aria-label={say(words(`hint.${direction}`))}
    >
      <Chevron direction={direction} />
    </div>
  );
}

/** What lies over the tiles. */
export function Overlays({ store, reducedMotion }: { store: ViewStore; reducedMotion: boolean }): ReactNode {
  const previewed = useStore(store, ({ previewed }) => previewed);
  const hinted = useStore(store, ({ mode, advice }) => mode === 'hint' && advice?.direction);
  const confirmsUndo = useStore(store, ({ confirmsUndo }) => confirmsUndo);
  const showsRule = useStore(store, ({ showsRule }) => showsRule);
  return (
    <>
      {previewed && <SpawnPreview board={previewed} />}
      {hinted && <HintArrow direction={hinted} />}
      {showsRule && <RulePicture isStill={reducedMotion} />}
      {confirmsUndo && (
        <p className="tile-question sticker" data-covers>
          {say(words('confirmUndo'))}
        </p>
      )}
    </>
  );
}
