/** Runs one write at a time, folding all the requests made meanwhile into the next. */
export interface Saver {
  /** Resolves to whether a write that began after this call went through. */
  now(): Promise<boolean>;
  /** Writes within this time. */
  within(delayMs: number): void;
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
  let timer: NodeJS.Timeout | undefined;

  async function run(): Promise<boolean> {
    waiting = false;
    try {
      await write();
      failed = false;
      report();
    } catch (error) {
      failed = true;
      report(error);
    }
    return !failed;
  }

  function now(): Promise<boolean> {
    clearTimeout(timer);
    timer = undefined;
    if (!waiting) latest = latest.then(run);
    waiting = true;
    return latest;
  }

  return {
    now,
    within: (delayMs) => void (timer ??= setTimeout(now, delayMs)),
    settled: () => latest,
    flush: () => (timer || failed ? now() : latest),
    hasFailed: () => failed,
  };
}
