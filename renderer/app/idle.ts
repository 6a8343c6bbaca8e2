import type { Settings } from '../../electron/ipc/settings.ts';
import { resetLanguage } from '../state/language.ts';
import type { Kiosk } from '../state/services.ts';
import { hasNoScreen, hasSnapshot } from '../state/store.ts';
import { isInGame, type ScreenName } from '../state/screens.ts';

const CHECK_MS = 1000;
/** Screens that someone may study for a while, or walk away from unlocked. */
const OPERATOR_PATIENCE_SECONDS = 120;
/** A visitor's language outlasts a short absence, and a longer think in a game that is never ended for them. */
const VISITOR_SECONDS = { betweenGames: 60, inGame: 180 };
const BETWEEN_GAMES: readonly ScreenName[] = ['menu', 'start', 'scoreboard', 'next', 'join', 'language'];
/** These are for the hall to look at, so no demo takes their place. */
const ON_SHOW: readonly ScreenName[] = ['tournament', 'podium'];

interface Idleness {
  screen: ScreenName;
  idleSeconds: number;
  autoplaying: boolean;
}

/** Where an untouched box goes next, if anywhere. */
export function idleScreen({ screen, idleSeconds, autoplaying }: Idleness, settings: Settings): ScreenName {
  const past = (limitSeconds: number): boolean => limitSeconds > 0 && idleSeconds >= limitSeconds;
  if (screen === 'initials' || screen === 'dimmed') return screen;
  if (isInGame(screen)) {
    return past(autoplaying ? settings.dimAfterSeconds : settings.abandonAfterSeconds) ? 'menu' : screen;
  }
  if (ON_SHOW.includes(screen)) return past(settings.dimAfterSeconds) ? 'dimmed' : screen;
  if (screen !== 'attract' && !BETWEEN_GAMES.includes(screen)) {
    return past(OPERATOR_PATIENCE_SECONDS) ? 'menu' : screen;
  }
  if (past(settings.dimAfterSeconds)) return 'dimmed';
  return past(settings.attractAfterSeconds) ? 'attract' : screen;
}

/** Whether whoever picked a language has gone, even if the box has no demos to go on to. */
export function hasVisitorLeft({ screen, idleSeconds }: Idleness, settings: Settings): boolean {
  if (!isInGame(screen) || screen === 'initials') return idleSeconds >= VISITOR_SECONDS.betweenGames;
  return idleSeconds >= (settings.abandonAfterSeconds || VISITOR_SECONDS.inGame);
}

export function watchIdle({ store, input, games }: Kiosk): void {
  // Counted rather than read from the clock, which leaps when a Pi finds the network.
  let idleSeconds = 0;
  input.onActivity(() => (idleSeconds = 0));
  // A long autoplay's result gets its full time on screen.
  store.subscribe(
    ({ screen }, before) => screen === 'gameover' && before.screen !== screen && (idleSeconds = 0),
  );
  setInterval(() => {
    const state = store.getState();
    if (!hasSnapshot(state)) return;
    idleSeconds += CHECK_MS / 1000;
    const autoplaying = state.screen === 'playing' && (state.session?.play.isAutoplaying?.() ?? false);
    // Nobody would see the demos.
    const settings = hasNoScreen(state) ? { ...state.settings, attractAfterSeconds: 0 } : state.settings;
    const idleness = { screen: state.screen, idleSeconds, autoplaying };
    const screen = idleScreen(idleness, settings);
    if (screen !== state.screen || hasVisitorLeft(idleness, settings)) resetLanguage(store);
    if (screen === state.screen) return;
    games.quit(screen);
    store.setState({ options: {} });
  }, CHECK_MS);
}
