import { flushSync } from 'react-dom';
import { createSpeaker } from '../platform/audio/speaker.ts';
import { followSound } from './follow-sound.ts';
import { createInput } from '../platform/input/input.ts';
import { type Connection, logError } from '../platform/link.ts';
import { createLoop } from '../platform/loop.ts';
import { syncWithHost } from '../state/host-sync.ts';
import { createGames } from '../play/games.ts';
import { createKioskStore, gamesOffered, hasSnapshot, type KioskStore } from '../state/store.ts';
import type { Kiosk, Services } from '../state/services.ts';
import { createRequests } from '../platform/requests.ts';
import { builtInGames } from '../play/built-in-games.ts';
import { followDroppedGames } from '../play/dropped/entries.tsx';
import { entryWords } from '../features/phones/entry-words.ts';
import { guardRequests, guardScreens, isOpenToPhones } from '../state/phone-guard.ts';
import { withSmallDisplay } from './small-display.ts';
import { followControlsInUse } from '../state/controls-in-use.ts';

/** Keeps the focus on a game that the menu shows. */
function keepFocusShown(store: KioskStore): void {
  store.subscribe(() => {
    // Another listener may have changed the catalogue since this change.
    const state = store.getState();
    if (!hasSnapshot(state) || state.session) return;
    const shown = gamesOffered(state);
    if (!shown.some(({ id }) => id === state.gameId)) store.setState({ gameId: shown[0]?.id });
  });
}

export function createKiosk(connection: Connection, newSeed: () => number): Kiosk {
  const store = createKioskStore(builtInGames());
  const link = withSmallDisplay(connection, store);
  const speaker = createSpeaker((message) => logError(link, message));
  // Each press is drawn before the next is read, so a burst never lands on a stale screen.
  const input = createInput({
    box: () => store.getState().box,
    commit: flushSync,
    isOpenToPhones: () => isOpenToPhones(store.getState().screen),
  });
  const request = guardRequests(input.phones, createRequests(link));
  const services: Services = {
    store,
    link,
    input,
    loop: createLoop((frame) => requestAnimationFrame(frame)),
    sound: speaker.play,
    hum: speaker.hum,
    go: (screen) => store.setState((before) => ({ screen, previousScreen: before.screen })),
    toast: (text) => store.setState({ toast: { text } }),
    request,
    ...syncWithHost(link, request, store, input),
  };

  services.go = guardScreens(input.phones, services.go, () => services.toast(entryWords('boxOnly')));

  followControlsInUse(services);
  followSound(store, speaker);
  followDroppedGames(services);
  keepFocusShown(store);
  return { ...services, games: createGames(services, newSeed) };
}
