// The table of screens. Features that need each other are put together here.
import type { ComponentType, ReactNode } from 'react';
import { Attract, Dimmed } from '../features/attract/Attract.tsx';
import { GameOver } from '../features/game/GameOver.tsx';
import { Paused } from '../features/game/Paused.tsx';
import { Playing } from '../features/game/Playing.tsx';
import { Menu } from '../features/menu/Menu.tsx';
import { Start } from '../features/menu/Start.tsx';
import { Operator } from '../features/operator/Operator.tsx';
import { Unlock } from '../features/operator/Unlock.tsx';
import { useOperatorEntry } from '../features/operator/use-operator-entry.ts';
import { Initials } from '../features/scores/Initials.tsx';
import { Scoreboard } from '../features/scores/Scoreboard.tsx';
import { SETUP_ENTRIES, SETUP_SCREENS } from '../features/setup/screens.ts';
import { SetupOffer } from '../features/setup/SetupOffer.tsx';
import type { ScreenName } from '../state/screens.ts';

function MainMenu(): ReactNode {
  return <Menu logoHandlers={useOperatorEntry()} corner={<SetupOffer />} />;
}

export const SCREENS: Record<ScreenName, ComponentType> = {
  menu: MainMenu,
  start: Start,
  playing: Playing,
  paused: Paused,
  gameover: GameOver,
  initials: Initials,
  scoreboard: Scoreboard,
  attract: Attract,
  dimmed: Dimmed,
  unlock: Unlock,
  operator: () => <Operator otherScreens={SETUP_ENTRIES} />,
  ...SETUP_SCREENS,
};
