import { type ReactNode, useEffect, useState } from 'react';
import type { Replay } from '../../apps/kit/replay.ts';
import { useKiosk, useKioskState } from './context.ts';
import { collectGarbageIn } from '../platform/garbage.ts';
import { silentCabinet } from '../play/cabinet.ts';
import { loadGame } from '../play/load-game.ts';
import { Boundary } from './Boundary.tsx';
import { useListing } from './use-catalogue.ts';
import { useTimeout } from './use-timeout.ts';

/** Somebody who goes from demo to demo keeps putting it off. On leaving, it waits for the menu's tune to fade. */
const COLLECT_MS = { atRest: 2000, onLeaving: 300 };

interface PreviewProps {
  gameId: string;
  replay?: Replay;
  /** Starting a demo is slow, so this can put it off. The preview is empty until then. */
  afterMs?: number;
}

/** A broken one just stays blank. */
function Demo({ gameId, replay, afterMs = 0 }: PreviewProps): ReactNode {
  const kiosk = useKiosk();
  const game = useKioskState(({ loadedGames }) => loadedGames[gameId]);
  // A new key has the game draw its sprites again.
  const language = useKioskState((state) => state.shownLanguage);
  const [round, setRound] = useState(0);
  const [view, setView] = useState<ReactNode>();
  const [isDue, setDue] = useState(afterMs === 0);
  useTimeout(() => setDue(true), afterMs);

  // What came before this demo is garbage now, and so is this demo once it goes.
  useEffect(() => {
    collectGarbageIn(COLLECT_MS.atRest);
    return () => collectGarbageIn(COLLECT_MS.onLeaving);
  }, []);

  useEffect(() => {
    if (isDue) loadGame(kiosk.store, gameId).catch(kiosk.games.fail);
  }, [kiosk, gameId, isDue]);

  useEffect(() => {
    if (!game || !isDue) return;
    let tick: (() => boolean) | undefined;
    const stop = kiosk.loop.onTick(() => {
      try {
        if (!tick) {
          const demo = game.demo(
            (Math.random() * 2 ** 32) >>> 0,
            silentCabinet(kiosk, gameId, kiosk.games.fail),
            replay,
          );
          setView(
            <Boundary key={round} onError={kiosk.games.fail}>
              {demo.view}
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
  }, [kiosk, gameId, game, replay, round, isDue]);

  return (
    <div key={language} className="preview">
      {view}
    </div>
  );
}

/** The game playing itself, over and over, or else its poster. Give it a `key` per game. */
export function Preview(props: PreviewProps): ReactNode {
  const { poster, isGone } = useListing(props.gameId);
  return poster || isGone ? <div className="preview">{poster}</div> : <Demo {...props} />;
}
