import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { GameLayer } from '../features/game/GameLayer.tsx';
import { entryOf } from '../state/catalogue.ts';
import type { ScreenName } from '../state/screens.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Celebration } from '../ui/Celebration.tsx';
import { LanguageContext, useKiosk, useKioskState } from '../ui/context.ts';
import { Stage } from '../ui/Stage.tsx';
import { Toast } from '../ui/Toast.tsx';
import type { ScreenFollower, ShownScreen } from './shown-screen.ts';

const GameDev = lazy(() => import('../features/game-dev/GameDev.tsx'));

/** A window that is out of sight gets no frames, and must not be taken for a blank one. */
const READY_WITH_NO_FRAME_MS = 1000;

/** Says on the body where the kiosk is. */
function BodyLabels({ screen }: { screen: ScreenName }): null {
  const gameId = useKioskState((state) => state.gameId);
  useLayoutEffect(() => {
    document.body.dataset.screen = screen;
    document.body.dataset.game = gameId;
  }, [screen, gameId]);
  return null;
}

/** Tells each host that the page is up, in the first frame that shows it. */
function useReady(onReady: () => void): void {
  const { link } = useKiosk();
  const hostConnected = useKioskState((state) => state.hostConnected);
  useEffect(() => {
    if (!hostConnected) return;
    const frame = requestAnimationFrame(announce);
    const timer = setTimeout(announce, READY_WITH_NO_FRAME_MS);
    function cancel(): void {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    }
    function announce(): void {
      cancel();
      link.send({ type: 'ready' });
      onReady();
    }
    return cancel;
  }, [link, hostConnected, onReady]);
}

interface CurrentScreenProps extends ShownScreen {
  language: string;
  onReady(): void;
}

function CurrentScreen({ name, Screen, language, onReady }: CurrentScreenProps): ReactNode {
  const { games } = useKiosk();
  // A new accent restyles every element, so the menu colours its own few.
  const accent = useKioskState((state) =>
    name === 'menu' ? 'sun' : entryOf(state.catalogue, state.gameId).colour,
  );
  useReady(onReady);

  // A restart is a new screen too, so that the press that asked for it cannot act on it.
  const runId = useKioskState(({ session }) => session?.runId);
  const isGameDev = useKioskState(({ gameCheck }) => gameCheck !== undefined);
  return (
    <Stage accent={accent}>
      <BodyLabels screen={name} />
      <GameLayer key={language} />
      <Boundary key={`${name} ${runId}`} onError={games.abort}>
        <Screen />
      </Boundary>
      <Celebration />
      <Toast />
      <Suspense>{isGameDev && <GameDev />}</Suspense>
    </Stage>
  );
}

export function App({ screens }: { screens: ScreenFollower }): ReactNode {
  const shown = useStore(screens.shown);
  const hasGame = useKioskState(({ gameId }) => gameId !== '');
  const language = useKioskState((state) => state.shownLanguage);
  if (!shown || !hasGame || !language) return null;
  return (
    <LanguageContext value={language}>
      <CurrentScreen {...shown} language={language} onReady={screens.loadAhead} />
    </LanguageContext>
  );
}
