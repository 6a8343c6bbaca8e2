// Takes somebody who is writing a game straight back to it after a reload.
import type { Kiosk } from '../state/services.ts';
import { hasSnapshot } from '../state/store.ts';

/** In the page's address, the id of a game to start at once. */
const PLAY = 'play';

export function openGameInAddress({ store, games }: Kiosk, address: URL): void {
  const gameId = address.searchParams.get(PLAY);
  const stop = store.subscribe((state) => {
    if (!hasSnapshot(state) || !state.shownLanguage) return;
    stop();
    if (gameId && state.catalogue.some(({ id }) => id === gameId)) void games.launch({ gameId });
  });

  // Only `npm run dev` has this.
  import.meta.hot?.on('vite:beforeFullReload', () => {
    const { session } = store.getState();
    const next = new URL(location.href);
    if (session) next.searchParams.set(PLAY, session.request.gameId);
    else next.searchParams.delete(PLAY);
    history.replaceState(null, '', next);
  });
}
