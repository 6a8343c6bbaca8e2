import './tile-screen.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Direction } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { TILE_LISTINGS } from '../listing.ts';
import type { Event, State, Variant } from '../rules.ts';
import { Grid } from './Grid.tsx';
import { Overlays } from './Overlays.tsx';
import { SlideButtons } from './SlideButtons.tsx';
import { ScorePanel, type Tool } from './ScorePanel.tsx';
import type { Pointer } from './pointer.ts';
import type { ViewStore } from './view-state.ts';
import { useSwipe } from './use-swipe.ts';

interface TileScreenProps {
  variant: Variant;
  run: Run<State, Event>;
  cabinet: Cabinet;
  store: ViewStore;
  /** The same a moment later, so that the AI's ratings and the score are not laid out in one frame. */
  ratings: ViewStore;
  pointer: Pointer;
  tools: readonly Tool[];
  isAnimated(): boolean;
  move(direction: Direction): void;
}

/** The pointer that the arrow keys move in P2048. */
function KeyPointer({ store, attach }: Pick<Pointer, 'store' | 'attach'>): ReactNode {
  const { x, y, visible } = useStore(store);
  return (
    <div ref={attach} className="key-pointer" data-visible={visible} style={{ translate: `${x}cqw ${y}cqh` }}>
      <svg viewBox="-1 -1 12 16" aria-hidden>
        <path d="M0 0v12l3-2.6L5 14l2.4-1-2-4.5h4z" />
      </svg>
    </div>
  );
}

/** The playing screen: the tiles, and the scores and buttons beside them. */
export function TileScreen({
  variant,
  run,
  cabinet,
  store,
  ratings,
  pointer,
  tools,
  isAnimated,
  move,
}: TileScreenProps): ReactNode {
  const mode = useStore(store, ({ mode }) => mode);
  const isOver = useStore(store, ({ isOver }) => isOver);
  const steering = useStore(pointer.store, ({ steering }) => steering);
  return (
    <div className="tile-screen" data-ai={mode} data-over={isOver} {...useSwipe(move)}>
      <Grid variant={variant} run={run} cabinet={cabinet} isAnimated={isAnimated}>
        <Overlays store={store} reducedMotion={cabinet.reducedMotion} />
      </Grid>
      <aside>
        <ScorePanel
          title={TILE_LISTINGS[variant].title}
          store={store}
          record={cabinet.record?.score ?? 0}
          tools={steering ? tools : undefined}
        />
        <SlideButtons store={store} ratings={ratings} move={move} />
      </aside>
      <KeyPointer store={pointer.store} attach={pointer.attach} />
    </div>
  );
}
