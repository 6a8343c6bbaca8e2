import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Options } from '../../apps/kit/game.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import type { EventRecord } from '../../electron/ipc/event.ts';
import type { HostState } from '../../electron/ipc/messages.ts';
import { type CatalogueEntry, type LoadedGame, shownGames } from './catalogue.ts';
import type { ScreenName } from './screens.ts';
import type { Session } from './session.ts';

export interface KioskState extends HostState {
  hostConnected: boolean;
  screen: ScreenName;
  /** The screen that the latest `go` left. */
  previousScreen?: ScreenName;
  /** The page that the operator's menu opens on, the first time only. */
  operatorPage?: 'soundOutput';
  /** Every game, in the menu's order. */
  catalogue: readonly CatalogueEntry[];
  /** The game in focus or in play. */
  gameId: string;
  /** The games whose code has been fetched, by id. */
  loadedGames: Readonly<Record<string, LoadedGame>>;
  /** What was last picked on each game's start screen; forgotten when the box goes idle. */
  options: Readonly<Record<string, Options>>;
  session: Session | undefined;
  /** Why a real-time game stands still though it is not paused: the pause button's hold, or a count-in. */
  standstill: 'holding' | 3 | 2 | 1 | undefined;
  /** Whether this player has seen the picture that teaches tilt. */
  tiltTaught: boolean;
  gameHints: readonly Hint<Text>[];
  /** What games have put up with `Cabinet.warn`, by asset folder or game, then by the notice's id. */
  gameWarnings: Readonly<Record<string, Readonly<Record<string, Text>>>>;
  /** The entry that the scoreboard points at. */
  freshEntryId: string | undefined;
  /** The turn that the "Next player!" screen reports on. */
  lastTurn?: { gameId: string; entryId: string };
  /** The knockout match that was last drawn, and how often. */
  lastDraw?: { key: string; count: number };
  /** The event whose podium is shown. */
  podiumEvent?: EventRecord;
  /** Whether hints name keyboard keys rather than the box's buttons. */
  usingKeys: boolean;
  /** Whether a finger or the mouse was used more lately than any button. */
  usingPointer: boolean;
  /** Whether player 2's keys have been used as controls in this run. */
  usingSecondKeys: boolean;
  /** Whether a sensor has ever reported a tilt. */
  hasTilted: boolean;
  /** What a visitor picked on the menu. It is never stored. */
  visitorLanguage?: string;
  /** The language on screen. Nothing is drawn before the first one has loaded. */
  shownLanguage?: string;
  /** Each is a new object every time, so that the same words can show twice. */
  toast: { text: Text } | undefined;
  celebration: { words: Text } | undefined;
}

export type KioskStore = StoreApi<KioskState>;

/** Nothing is drawn before the first snapshot has filled in the host's part. */
export function createKioskStore(catalogue: readonly CatalogueEntry[] = []): KioskStore {
  const own: Omit<KioskState, keyof HostState> = {
    hostConnected: false,
    screen: 'menu',
    catalogue,
    gameId: '',
    loadedGames: {},
    options: {},
    session: undefined,
    standstill: undefined,
    tiltTaught: false,
    gameHints: [],
    gameWarnings: {},
    freshEntryId: undefined,
    usingKeys: false,
    usingPointer: false,
    usingSecondKeys: false,
    hasTilted: false,
    toast: undefined,
    celebration: undefined,
  };
  return createStore(() => own as KioskState);
}

export function hasSnapshot(state: KioskState): boolean {
  return 'settings' in state;
}

/** True on an installed box whose screen is off or missing, which the Uno's LCD then stands in for. */
export function hasNoScreen(state: KioskState): boolean {
  return 'outputs' in state && state.outputs.screen === 'none';
}

export function gamesOffered(state: KioskState): readonly CatalogueEntry[] {
  return shownGames(state.catalogue, state.settings.hiddenGames, hasNoScreen(state));
}

/** The host says so, since the page sees a pad only once it has been pressed. */
export function isPadPluggedIn({ devices }: KioskState): boolean {
  return devices.some(({ kind }) => kind === 'gamepad');
}
