import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

/** Polls until `check` holds. `what` finishes the sentence "Gave up waiting for". */
export async function waitFor(what: string, check: () => unknown): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await check())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(5);
  }
}
