import { createStore, type StoreApi } from 'zustand';

/** This is too short to notice, and it leaves the first three frames to the move and its sound. */
const LAG_MS = 50;

export interface Lagging<State> {
  store: StoreApi<State>;
  /** Makes the store read its state again, once for any number of calls that come before it does. */
  refresh(): void;
}

function follow<State>(read: () => State, schedule: (catchUp: () => void) => void): Lagging<State> {
  const store = createStore(read);
  let isDue = false;
  function catchUp(): void {
    isDue = false;
    store.setState(read(), true);
  }
  return {
    store,
    refresh() {
      if (!isDue) schedule(catchUp);
      isDue = true;
    },
  };
}

/** A store that updates before the next frame, for the words that answer a press. */
export function keepUp<State>(read: () => State): Lagging<State> {
  return follow(read, (catchUp) => queueMicrotask(catchUp));
}

/** A store that updates a moment late, for words that nobody is waiting for. They then have a frame to themselves. */
export function lagBehind<State>(read: () => State): Lagging<State> {
  return follow(read, (catchUp) => setTimeout(catchUp, LAG_MS));
}
