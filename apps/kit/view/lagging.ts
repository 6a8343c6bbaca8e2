import { createStore, type StoreApi } from 'zustand';

/** This is too short to notice, and it leaves the first three frames to the move and its sound. */
const LAG_MS = 50;

export interface Lagging<State> {
  store: StoreApi<State>;
  /** Makes the store read its state again, after a short delay. */
  refresh(): void;
}

/** A store that updates a moment late. Text takes longer to lay out than a move does to draw, so the move goes first. */
export function lagBehind<State>(read: () => State): Lagging<State> {
  const store = createStore(read);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function catchUp(): void {
    timer = undefined;
    store.setState(read(), true);
  }
  return { store, refresh: () => void (timer ??= setTimeout(catchUp, LAG_MS)) };
}
