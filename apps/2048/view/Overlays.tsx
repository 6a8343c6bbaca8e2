import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { type Board, SIDE, slide } from '../board.ts';
import { fixedSpawn } from '../spawn.ts';
import { Chevron } from './Chevron.tsx';
import type { SceneStore } from './scene.ts';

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
    <div className="hint-arrow" data-direction={direction} role="img" aria-label={`Hint: ${direction}`}>
      <Chevron direction={direction} />
    </div>
  );
}

/** What lies over the tiles. */
export function Overlays({ scene }: { scene: SceneStore }): ReactNode {
  const previewed = useStore(scene, ({ previewed }) => previewed);
  const hinted = useStore(scene, ({ mode, advice }) => mode === 'hint' && advice?.direction);
  const question = useStore(scene, ({ question }) => question);
  return (
    <>
      {previewed && <SpawnPreview board={previewed} />}
      {hinted && <HintArrow direction={hinted} />}
      {question && <p className="table-question sticker">{question}</p>}
    </>
  );
}
