// The screens that only an operator, an event or a tournament brings up. They are fetched once the menu has drawn.
import type { ComponentType, ReactNode } from 'react';
import { AddedGames } from '../features/added-games/AddedGames.tsx';
import { ADDED_GAMES_ENTRY } from '../features/added-games/entry.ts';
import { Clock, CLOCK_ENTRY } from '../features/clock/Clock.tsx';
import { ClosingPodium } from '../features/event/ClosingPodium.tsx';
import { EVENT_ENTRY } from '../features/event/entry.ts';
import { EventPage } from '../features/event/EventPage.tsx';
import { NextPlayer } from '../features/event/NextPlayer.tsx';
import { BoxLanguage } from '../features/language/BoxLanguage.tsx';
import { LANGUAGE_ENTRY } from '../features/language/entry.ts';
import { Operator } from '../features/operator/Operator.tsx';
import { Unlock } from '../features/operator/Unlock.tsx';
import { useOperatorEntry } from '../features/operator/use-operator-entry.ts';
import { inviting, PHONES_ENTRY } from '../features/phones/entry.tsx';
import { SETUP_ENTRIES, SETUP_SCREENS } from '../features/setup/screens.ts';
import { STICK_ENTRIES, STICK_SCREENS } from '../features/stick/screens.ts';
import { TOURNAMENT_ENTRY } from '../features/tournament/entry.ts';
import { TournamentPage } from '../features/tournament/TournamentPage.tsx';
import { TournamentScreen } from '../features/tournament/TournamentScreen.tsx';
import type { ScreenName } from '../state/screens.ts';

function Tournament(): ReactNode {
  return <TournamentScreen titleHandlers={useOperatorEntry()} />;
}

export const OPERATOR_SCREENS = {
  next: inviting(NextPlayer),
  podium: ClosingPodium,
  tournament: Tournament,
  eventsetup: EventPage,
  tournamentsetup: TournamentPage,
  boxlanguage: BoxLanguage,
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
} satisfies Partial<Record<ScreenName, ComponentType>>;
