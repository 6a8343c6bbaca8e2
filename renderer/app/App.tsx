import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect } from 'react';
import { GameLayer } from '../features/game/GameLayer.tsx';
import { entryOf } from '../state/catalogue.ts';
import { hasSnapshot } from '../state/store.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Celebration } from '../ui/Celebration.tsx';
import { LanguageContext, useKiosk, useKioskState } from '../ui/context.ts';
import { Stage } from '../ui/Stage.tsx';
import { Toast } from '../ui/Toast.tsx';
import { SCREENS } from './screens.tsx';

const GameDev = lazy(() => import('../features/game-dev/GameDev.tsx'));

/** Says on the body where the kiosk is. */
function BodyLabels(): null {
  const screen = useKioskState((state) => state.screen);
  const gameId = useKioskState((state) => state.gameId);
  useLayoutEffect(() => {
    document.body.dataset.screen = screen;
    document.body.dataset.game = gameId;
  }, [screen, gameId]);
  return null;
}

function CurrentScreen({ language }: { language: string }): ReactNode {
  const { link, games } = useKiosk();
  const screen = useKioskState((state) => state.screen);
  // A new accent restyles every element, so the menu colours its own few.
  const accent = useKioskState((state) =>
    state.screen === 'menu' ? 'sun' : entryOf(state.catalogue, state.gameId).colour,
  );
  const hostConnected = useKioskState((state) => state.hostConnected);

  useEffect(() => {
    if (hostConnected) link.send({ type: 'ready' });
  }, [link, hostConnected]);

  // A restart is a new screen too, so that the press that asked for it cannot act on it.
  const runId = useKioskState(({ session }) => session?.runId);
  const isGameDev = useKioskState(({ gameCheck }) => gameCheck !== undefined);
  const Screen = SCREENS[screen];
  return (
    <Stage accent={accent}>
      <BodyLabels />
      <GameLayer key={language} />
      <Boundary key={`${screen} ${runId}`} onError={games.abort}>
        <Screen />
      </Boundary>
      <Celebration />
      <Toast />
      <Suspense>{isGameDev && <GameDev />}</Suspense>
    </Stage>
  );
}

export function App(): ReactNode {
  const isReady = useKioskState((state) => hasSnapshot(state) && state.gameId !== '');
  const language = useKioskState((state) => state.shownLanguage);
  if (!isReady || !language) return null;
  return (
    <LanguageContext value={language}>
      <CurrentScreen language={language} />
    </LanguageContext>
  );
}
