import { type ComponentType, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { useKiosk, useKioskState } from './context.ts';
import { Operator } from './operator/Operator.tsx';
import { Unlock } from './operator/Unlock.tsx';
import { Boundary } from './parts/Boundary.tsx';
import { Celebration } from './parts/Celebration.tsx';
import { Stage } from './parts/Stage.tsx';
import { Toast } from './parts/Toast.tsx';
import { Attract, Dimmed } from './screens/Attract.tsx';
import { GameLayer } from './screens/GameLayer.tsx';
import { GameOver } from './screens/GameOver.tsx';
import { Initials } from './screens/Initials.tsx';
import { Menu } from './screens/Menu.tsx';
import { Paused } from './screens/Paused.tsx';
import { Playing } from './screens/Playing.tsx';
import { Scoreboard } from './screens/Scoreboard.tsx';
import { Start } from './screens/Start.tsx';
import { SETUP_SCREENS } from './setup/screens.ts';
import { hasSnapshot, listingOf, type ScreenName } from './store.ts';

const SCREENS: Record<ScreenName, ComponentType> = {
  menu: Menu,
  start: Start,
  playing: Playing,
  paused: Paused,
  gameover: GameOver,
  initials: Initials,
  scoreboard: Scoreboard,
  attract: Attract,
  dimmed: Dimmed,
  unlock: Unlock,
  operator: Operator,
  ...SETUP_SCREENS,
};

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

function CurrentScreen(): ReactNode {
  const { link, games } = useKiosk();
  const screen = useKioskState((state) => state.screen);
  // A new accent restyles every element, so the menu colours its own few.
  const accent = useKioskState((state) => (state.screen === 'menu' ? 'sun' : listingOf(state.gameId).colour));
  const hostConnected = useKioskState((state) => state.hostConnected);

  useEffect(() => {
    if (hostConnected) link.send({ type: 'ready' });
  }, [link, hostConnected]);

  const Screen = SCREENS[screen];
  return (
    <Stage accent={accent}>
      <BodyLabels />
      <GameLayer />
      <Boundary key={screen} onError={games.abort}>
        <Screen />
      </Boundary>
      <Celebration />
      <Toast />
    </Stage>
  );
}

export function App(): ReactNode {
  return useKioskState((state) => hasSnapshot(state) && state.gameId !== '') && <CurrentScreen />;
}
