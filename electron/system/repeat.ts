/** Runs a chore at intervals, never two at once. The returned function stops it and waits for the last run. */
export function repeat(intervalMs: number, chore: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= chore().finally(() => (running = undefined));
  }, intervalMs);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
