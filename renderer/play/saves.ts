// The page's copy of the saved games. The host does not send back what the page has saved.
import type { SavedGame } from '../../electron/ipc/scores.ts';
import type { KioskStore } from '../state/store.ts';

export function rememberSave(store: KioskStore, gameId: string, saved: SavedGame): void {
  const { saves } = store.getState();
  if (saves[gameId] !== saved) store.setState({ saves: { ...saves, [gameId]: saved } });
}

/** Leaves the saved game of any other run. */
export function forgetSave(store: KioskStore, gameId: string, runId: string): void {
  const { [gameId]: saved, ...others } = store.getState().saves;
  if (saved?.runId === runId) store.setState({ saves: others });
}
