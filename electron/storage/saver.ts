/** Runs one write at a time, folding all the requests made meanwhile into the next. */
export interface Saver {
  /** Resolves to whether a write that began after this call went through. */
  now(): Promise<boolean>;
  /** The same while the disk works. While it fails, this answers at once and leaves the write to a retry. */
  soon(): Promise<boolean>;
  /** The outcome of the latest write, once it has one. Starts none. */
  settled(): Promise<boolean>;
  /** Finishes whatever is owed. */
  flush(): Promise<boolean>;
  /** Whether the last write failed, so that one is still owed. */
  hasFailed(): boolean;
}

/** `report` hears each outcome: the error, or undefined. */
export function createSaver(write: () => Promise<void>, report: (error?: unknown) => void): Saver {
  let latest = Promise.resolve(true);
  let waiting = false;
  let failed = false;
  let writing = false;

  async function run(): Promise<boolean> {
    waiting = false;
    writing = true;
    try {
      await write();
      failed = false;
      report();
    } catch (error) {
      failed = true;
      report(error);
    }
    writing = false;
    return !failed;
  }

  function now(): Promise<boolean> {
    if (!waiting) latest = latest.then(run);
    waiting = true;
    return latest;
  }

  return {
    now,
    soon: () => (failed && !writing ? Promise.resolve(false) : now()),
    settled: () => latest,
    flush: () => (failed ? now() : latest),
    hasFailed: () => failed,
  };
}
