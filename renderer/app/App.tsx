import { type ComponentType, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { useKiosk, useKioskState } from '../ui/context.ts';
import { Operator } from '../features/operator/Operator.tsx';
import { Unlock } from '../features/operator/Unlock.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { Celebration } from '../ui/Celebration.tsx';
import { Stage } from '../ui/Stage.tsx';
import { Toast } from '../ui/Toast.tsx';
import { Attract, Dimmed } from '../features/attract/Attract.tsx';
import { GameLayer } from '../features/game/GameLayer.tsx';
import { GameOver } from '../features/game/GameOver.tsx';
import { Initials } from '../features/scores/Initials.tsx';
import { Menu } from '../features/menu/Menu.tsx';
import { Paused } from '../features/game/Paused.tsx';
import { Playing } from '../features/game/Playing.tsx';
import { Scoreboard } from '../features/scores/Scoreboard.tsx';
import { Start } from '../features/menu/Start.tsx';
import { SETUP_SCREENS } from '../features/setup/screens.ts';
import { hasSnapshot, listingOf } from '../state/store.ts';
import type { ScreenName } from '../state/screens.ts';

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
