import { entryOf, type LoadedGame } from '../state/catalogue.ts';
import type { KioskStore } from '../state/store.ts';

/** Fetches a game's code into the store, the first time it is wanted. */
export async function loadGame(store: KioskStore, gameId: string): Promise<LoadedGame> {
  const { loadedGames, catalogue } = store.getState();
  const known = loadedGames[gameId];
  if (known) return known;
  const entry = entryOf(catalogue, gameId);
  const game = await entry.load();
  // A dropped-in game may have been changed meanwhile.
  if (entryOf(store.getState().catalogue, gameId) !== entry) return loadGame(store, gameId);
  store.setState((state) => ({ loadedGames: { [gameId]: game, ...state.loadedGames } }));
  return game;
}
