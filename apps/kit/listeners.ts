/** A set of callbacks. */
export interface Listeners<Args extends unknown[]> {
  /** Returns the way to remove it again. */
  add(listener: (...args: Args) => void): () => void;
  /** Calls those that were listening when the call began, and still are. */
  emit(...args: Args): void;
  count(): number;
}

export function createListeners<Args extends unknown[] = []>(): Listeners<Args> {
  // The list is replaced on each change, so that emitting, which happens on every frame, copies nothing.
  let listeners: readonly ((...args: Args) => void)[] = [];
  return {
    add(listener) {
      if (!listeners.includes(listener)) listeners = [...listeners, listener];
      return () => void (listeners = listeners.filter((other) => other !== listener));
    },
    emit(...args) {
      const first = listeners;
      for (const listener of first)
        if (listeners === first || listeners.includes(listener)) listener(...args);
    },
    count: () => listeners.length,
  };
}
