import { type ReactNode, useEffect, useState } from 'react';
import type { Replay } from '../../apps/kit/replay.ts';
import { useKiosk, useKioskState } from './context.ts';
import { silentCabinet } from '../play/cabinet.ts';
import { createDemo } from '../play/demo.ts';
import { loadModule } from '../play/modules.ts';
import { Boundary } from './Boundary.tsx';

/** The game playing itself, over and over. Give it a `key` per game. A broken one just stays blank. */
export function Preview({ gameId, replay }: { gameId: string; replay?: Replay }): ReactNode {
  const kiosk = useKiosk();
  const module = useKioskState(({ modules }) => modules[gameId]);
  const [round, setRound] = useState(0);
  const [view, setView] = useState<ReactNode>();

  useEffect(() => {
    loadModule(kiosk.store, gameId).catch(kiosk.games.fail);
  }, [kiosk, gameId]);

  useEffect(() => {
    if (!module) return;
    let tick: (() => boolean) | undefined;
    // Started from the loop, a frame after the press that chose it, which is thus drawn without delay.
    let ticksToWait = 2;
    const stop = kiosk.loop.onTick(() => {
      try {
        if (ticksToWait-- > 0) return;
        if (!tick) {
          const demo = createDemo(module, (Math.random() * 2 ** 32) >>> 0, replay);
          const shown = module.demo.view(demo.run, silentCabinet(kiosk, kiosk.games.fail));
          setView(
            <Boundary key={round} onError={kiosk.games.fail}>
              {shown}
            </Boundary>,
          );
          tick = demo.tick;
        }
        if (!tick()) setRound(round + 1);
      } catch (error) {
        stop();
        kiosk.games.fail(error);
      }
    });
    return stop;
  }, [kiosk, module, replay, round]);

  return <div className="preview">{view}</div>;
}
