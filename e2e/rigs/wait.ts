import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const LONGEST_PAUSE_MS = 60;
/** A little longer than a double press, which new screens and the rows that do something let pass. */
export const SEPARATE_PRESS_MS = 450;

/** Polls until `check` holds. `what` finishes the sentence "Gave up waiting for". */
export async function waitFor(what: string, check: () => unknown, patienceMs = PATIENCE_MS): Promise<void> {
  const deadline = performance.now() + patienceMs;
  // Each look costs the page some work, so a long wait looks less often.
  for (let pauseMs = 10; !(await check()); pauseMs = Math.min(pauseMs + 5, LONGEST_PAUSE_MS)) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(pauseMs);
  }
}
