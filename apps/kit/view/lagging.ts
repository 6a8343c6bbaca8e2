import { createStore, type StoreApi } from 'zustand';

/** Three frames: too short to notice, and clear of the frames that draw a move and start its sound. */
const LAG_MS = 50;

export interface Lagging<State> {
  store: StoreApi<State>;
  /** Has the store read its state again, in a moment. */
  refresh(): void;
}

/** For the words beside a board. Laying them out takes longer than drawing a move, so the move goes first. */
export function lagBehind<State>(read: () => State): Lagging<State> {
  const store = createStore(read);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function catchUp(): void {
    timer = undefined;
    store.setState(read(), true);
  }
  return { store, refresh: () => void (timer ??= setTimeout(catchUp, LAG_MS)) };
}
