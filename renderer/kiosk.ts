import { flushSync } from 'react-dom';
import type { Sound } from '../apps/kit/sound.ts';
import type { LinkToHost } from '../electron/ipc.ts';
import type { Settings } from '../electron/ipc/settings.ts';
import { createSpeaker } from './audio.ts';
import { createInput, type Input } from './input/input.ts';
import type { Connection } from './link.ts';
import { createLoop, type Loop } from './loop.ts';
import { mirrorHost } from './mirror.ts';
import { createGames, type Games } from './play/games.ts';
import { createKioskStore, hasSnapshot, type KioskStore, type ScreenName, shownGames } from './store.ts';

/** The page's working parts, which screens reach through `useKiosk()`. */
export interface Services {
  store: KioskStore;
  link: LinkToHost;
  input: Input;
  loop: Loop;
  sound(sound: Sound): void;
  go(screen: ScreenName): void;
  toast(text: string): void;
  changeSettings(change: Partial<Settings>): void;
}

export interface Kiosk extends Services {
  games: Games;
}

/** Keeps the focus on a game that the menu shows. */
function keepFocusShown(store: KioskStore): void {
  store.subscribe((state) => {
    if (!hasSnapshot(state) || state.session) return;
    const shown = shownGames(state.settings.hiddenGames);
    if (!shown.some(({ id }) => id === state.gameId)) store.setState({ gameId: shown[0]?.id });
  });
}

export function createKiosk(link: Connection, newSeed: () => number): Kiosk {
  const store = createKioskStore();
  const speaker = createSpeaker();
  // Each press is drawn before the next is read, so a burst never lands on a stale screen.
  const input = createInput({ box: () => store.getState().box, commit: flushSync });
  const services: Services = {
    store,
    link,
    input,
    loop: createLoop((frame) => requestAnimationFrame(frame)),
    sound(sound) {
      const { volume, muted } = store.getState().settings;
      if (!muted) speaker.play(sound, volume / 10);
    },
    go: (screen) => store.setState({ screen }),
    toast: (text) => store.setState({ toast: { text } }),
    ...mirrorHost(link, store, input),
  };

  input.onAction((action, source) => {
    const isSensor = action.type === 'tilt' && source === 'host' && (action.x !== 0 || action.y !== 0);
    if (isSensor && !store.getState().hasTilted) store.setState({ hasTilted: true });
    const isSomeone =
      action.type === 'button' ? action.pressed : action.type === 'device' && action.connected;
    if (!isSomeone || source === 'pointer') return;
    const usingKeys = source === 'keyboard';
    if (usingKeys !== store.getState().usingKeys) store.setState({ usingKeys });
  });
  store.subscribe((state, before) => {
    if (state.screen !== before.screen) speaker.setAwake(!['attract', 'dimmed'].includes(state.screen));
  });
  keepFocusShown(store);
  return { ...services, games: createGames(services, newSeed) };
}
