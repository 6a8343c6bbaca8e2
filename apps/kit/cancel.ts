/* eslint-disable tiltbox/replayable -- This stops searches in workers; no replay runs through it. */
// A worker that is searching reads no messages, so a search is cancelled through a number in shared memory.

/** Goes to a worker with its task. The worker asks `isCancelled` every so often. */
export interface CancelToken {
  id: number;
  currentId: Int32Array;
}

/** Keeps one search alive at a time, however many workers share it. */
export interface Canceller {
  /** Cancels the search under way, and returns the token for the next one. */
  next(): CancelToken;
  cancel(): void;
  /** False for the id of a cancelled search, whose late answer must be dropped. */
  isCurrent(id: number): boolean;
}

export function createCanceller(): Canceller {
  // Without shared memory a worker gets a copy. It then searches to the end, and its answer is dropped.
  const Memory = globalThis.SharedArrayBuffer ?? ArrayBuffer;
  const currentId = new Int32Array(new Memory(Int32Array.BYTES_PER_ELEMENT));
  const next = (): CancelToken => ({ id: Atomics.add(currentId, 0, 1) + 1, currentId });
  return { next, cancel: () => void next(), isCurrent: (id) => !isCancelled({ id, currentId }) };
}

export function isCancelled({ id, currentId }: CancelToken): boolean {
  return Atomics.load(currentId, 0) !== id;
}
