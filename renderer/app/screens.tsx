// The table of screens. Features that need each other are put together here.
import type { ComponentType, ReactNode } from 'react';
import { AddedGames } from '../features/added-games/AddedGames.tsx';
import { ADDED_GAMES_ENTRY } from '../features/added-games/entry.ts';
import { Attract, Dimmed } from '../features/attract/Attract.tsx';
import { Clock, CLOCK_ENTRY } from '../features/clock/Clock.tsx';
import { ClosingPodium } from '../features/event/ClosingPodium.tsx';
import { EVENT_ENTRY } from '../features/event/entry.ts';
import { EventName } from '../features/event/EventName.tsx';
import { EventPage } from '../features/event/EventPage.tsx';
import { NextPlayer } from '../features/event/NextPlayer.tsx';
import { GameOver } from '../features/game/GameOver.tsx';
import { Paused } from '../features/game/Paused.tsx';
import { Playing } from '../features/game/Playing.tsx';
import { BoxLanguage } from '../features/language/BoxLanguage.tsx';
import { LANGUAGE_ENTRY } from '../features/language/entry.ts';
import { LanguagePicker } from '../features/language/LanguagePicker.tsx';
import { Menu } from '../features/menu/Menu.tsx';
import { Start } from '../features/menu/Start.tsx';
import { Operator } from '../features/operator/Operator.tsx';
import { Unlock } from '../features/operator/Unlock.tsx';
import { useOperatorEntry } from '../features/operator/use-operator-entry.ts';
import { Invitation, JoinScreen, PHONES_ENTRY, PhonesPage } from '../features/phones/entry.tsx';
import { Initials } from '../features/scores/Initials.tsx';
import { Scoreboard } from '../features/scores/Scoreboard.tsx';
import { SETUP_ENTRIES, SETUP_SCREENS } from '../features/setup/screens.ts';
import { SetupOffer } from '../features/setup/SetupOffer.tsx';
import { STICK_ENTRIES, STICK_SCREENS } from '../features/stick/screens.ts';
import { TOURNAMENT_ENTRY } from '../features/tournament/entry.ts';
import { TournamentPage } from '../features/tournament/TournamentPage.tsx';
import { TournamentScreen } from '../features/tournament/TournamentScreen.tsx';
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

function Tournament(): ReactNode {
  return <TournamentScreen titleHandlers={useOperatorEntry()} />;
}

/** While phones are on, a screen where a newcomer may find the box shows the code to scan. */
function inviting(Screen: ComponentType): ComponentType {
  return () => (
    <>
      <Screen />
      <Invitation />
    </>
  );
}

export const SCREENS: Record<ScreenName, ComponentType> = {
  menu: inviting(MainMenu),
  start: Start,
  playing: Playing,
  paused: Paused,
  gameover: GameOver,
  initials: Initials,
  scoreboard: Scoreboard,
  next: inviting(NextPlayer),
  podium: ClosingPodium,
  tournament: Tournament,
  eventsetup: EventPage,
  tournamentsetup: TournamentPage,
  language: LanguagePicker,
  boxlanguage: BoxLanguage,
  join: JoinScreen,
  phonesetup: PhonesPage,
  attract: inviting(Attract),
  dimmed: inviting(Dimmed),
  unlock: Unlock,
  operator: () => (
    <Operator
      otherScreens={[
        LANGUAGE_ENTRY,
        ADDED_GAMES_ENTRY,
        EVENT_ENTRY,
        TOURNAMENT_ENTRY,
        PHONES_ENTRY,
        ...STICK_ENTRIES,
        CLOCK_ENTRY,
        ...SETUP_ENTRIES,
      ]}
    />
  ),
  addedgames: AddedGames,
  clock: Clock,
  ...STICK_SCREENS,
  ...SETUP_SCREENS,
};
