// The table of screens. Features that need each other are put together here, and in operator-screens.tsx.
import type { ComponentType, ReactNode } from 'react';
import { Attract, Dimmed } from '../features/attract/Attract.tsx';
import { EventName } from '../features/event/EventName.tsx';
import { GameOver } from '../features/game/GameOver.tsx';
import { Paused } from '../features/game/Paused.tsx';
import { Playing } from '../features/game/Playing.tsx';
import { LanguagePicker } from '../features/language/LanguagePicker.tsx';
import { Menu } from '../features/menu/Menu.tsx';
import { Start } from '../features/menu/Start.tsx';
import { useOperatorEntry } from '../features/operator/use-operator-entry.ts';
import { inviting, JoinScreen, PhonesPage } from '../features/phones/entry.tsx';
import { Initials } from '../features/scores/Initials.tsx';
import { Scoreboard } from '../features/scores/Scoreboard.tsx';
import { SetupOffer } from '../features/setup/SetupOffer.tsx';
import type { ScreenName } from '../state/screens.ts';

function MainMenu(): ReactNode {
  return (
    <Menu
      logoHandlers={useOperatorEntry()}
      corner={
        <>
          <EventName />
          <SetupOffer />
        </>
      }
    />
  );
}

export const FIRST_SCREENS = {
  menu: inviting(MainMenu),
  start: Start,
  playing: Playing,
  paused: Paused,
  gameover: GameOver,
  initials: Initials,
  scoreboard: Scoreboard,
  language: LanguagePicker,
  join: JoinScreen,
  phonesetup: PhonesPage,
  attract: inviting(Attract),
  dimmed: inviting(Dimmed),
};

/** The return type makes the compiler insist that every screen is in one of the two tables. */
export async function loadAllScreens(): Promise<Record<ScreenName, ComponentType>> {
  const { OPERATOR_SCREENS } = await import('./operator-screens.tsx');
  return { ...FIRST_SCREENS, ...OPERATOR_SCREENS };
}
