import './table.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Direction } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Event, State, Variant } from '../rules.ts';
import { Grid } from './Grid.tsx';
import { Overlays } from './Overlays.tsx';
import { Pad } from './Pad.tsx';
import { Panel, type Tool } from './Panel.tsx';
import type { Pointer } from './pointer.ts';
import type { SceneStore } from './scene.ts';
import { useSwipe } from './use-swipe.ts';

interface TableProps {
  variant: Variant;
  run: Run<State, Event>;
  cabinet: Cabinet;
  scene: SceneStore;
  pointer: Pointer;
  tools: readonly Tool[];
  isAnimated(): boolean;
  move(direction: Direction): void;
}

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

export function Table({
  variant,
  run,
  cabinet,
  scene,
  pointer,
  tools,
  isAnimated,
  move,
}: TableProps): ReactNode {
  const mode = useStore(scene, ({ mode }) => mode);
  const steering = useStore(pointer.store, ({ steering }) => steering);
  return (
    <div className="tile-table" data-helper={mode} {...useSwipe(move)}>
      <Grid variant={variant} run={run} cabinet={cabinet} isAnimated={isAnimated}>
        <Overlays scene={scene} />
      </Grid>
      <aside>
        <Panel scene={scene} record={cabinet.record?.score ?? 0} tools={steering ? tools : undefined} />
        <Pad scene={scene} move={move} />
      </aside>
      <KeyPointer store={pointer.store} attach={pointer.attach} />
    </div>
  );
}
