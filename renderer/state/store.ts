import { createStore, type StoreApi } from 'zustand/vanilla';
import { GAMES } from '../../apps/index.ts';
import type { Options } from '../../apps/kit/game.ts';
import type { Listing } from '../../apps/kit/listing.ts';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import type { GameModule } from '../../apps/kit/view/module.ts';
import type { HostState } from '../../electron/ipc/messages.ts';
import type { Session } from '../play/session.ts';
import type { ScreenName } from './screens.ts';
import type { Text } from '../../apps/kit/text.ts';

export interface KioskState extends HostState {
  hostConnected: boolean;
  screen: ScreenName;
  /** The game in focus or in play. */
  gameId: string;
  modules: Readonly<Record<string, GameModule>>;
  /** What was last picked on each game's start screen; forgotten when the box goes idle. */
  options: Readonly<Record<string, Options>>;
  session: Session | undefined;
  gameHints: readonly Hint<Text>[];
  /** The entry that the scoreboard points at. */
  freshEntryId: string | undefined;
  /** Whether hints name keyboard keys rather than the box's buttons. */
  usingKeys: boolean;
  /** Whether a sensor has ever reported a tilt. */
  hasTilted: boolean;
  /** Each is a new object every time, so that the same words can show twice. */
  toast: { text: Text } | undefined;
  celebration: { words: Text } | undefined;
}

export type KioskStore = StoreApi<KioskState>;

/** Nothing is drawn before the first snapshot has filled in the host's part. */
export function createKioskStore(): KioskStore {
  const own: Omit<KioskState, keyof HostState> = {
    hostConnected: false,
    screen: 'menu',
    gameId: '',
    modules: {},
    options: {},
    session: undefined,
    gameHints: [],
    freshEntryId: undefined,
    usingKeys: false,
    hasTilted: false,
    toast: undefined,
    celebration: undefined,
  };
  return createStore(() => own as KioskState);
}

export function hasSnapshot(state: KioskState): boolean {
  return 'settings' in state;
}

/** Never empty: hiding every game hides none. */
export function shownGames(hiddenGames: readonly string[]): readonly Listing[] {
  const shown = GAMES.filter(({ id }) => !hiddenGames.includes(id));
  return shown.length > 0 ? shown : GAMES;
}

export function listingOf(gameId: string): Listing {
  const listing = GAMES.find(({ id }) => id === gameId);
  if (!listing) throw new Error(`No game is listed as "${gameId}".`);
  return listing;
}
