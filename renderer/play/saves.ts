import type { SavedGame } from '../../electron/ipc/scores.ts';
import type { Services } from '../state/services.ts';

/** The host does not echo saved games, so the page's copy is changed here too. */
export function writeSave({ store, request }: Services, gameId: string, saved: SavedGame | null): void {
  const others = Object.entries(store.getState().saves).filter(([id]) => id !== gameId);
  store.setState({ saves: Object.fromEntries(saved ? [...others, [gameId, saved]] : others) });
  void request({ type: 'save', game: gameId, saved });
}
