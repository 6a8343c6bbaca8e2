// Decides when a game must be closed: it has stopped answering, it takes too much memory, or it floods the page.
import type { FromFrame } from '../../frame/protocol.ts';

export type Offence = 'hung' | 'memory' | 'left' | 'flooded';

export const CHECK_MS = 500;
/** A large game may compile for a long while on a Pi. A frame that has loaded another page will never answer. */
const PATIENCE_MS = { loading: 10_000, loaded: 5000, navigated: 1000 };
const MOST_HEAP_BYTES = 512 * 1024 * 1024;
/** With less free than this, the system would soon choose for itself which process to kill. */
const LEAST_FREE_MEBIBYTES = 96;
/** A box that was short of memory already does not blame a small game for it. */
const LEAST_TAKEN_MEBIBYTES = 128;
/** What a game may cost the page between two checks. A message costs 1. Ten fingers send 300. */
const ALLOWANCE = 750;
/** The frame pays this for taking the focus or reloading, and 1 for each of so many characters stored. */
export const COSTS = { focus: 40, reopen: 200, charactersForOne: 32_768 };

export interface Watchdog {
  /** Call it every `CHECK_MS`. Checks are counted, not timed, so a stall of the page is not held against the game. */
  check(): void;
  opened(): void;
  navigated(): void;
  pong(message: Extract<FromFrame, { type: 'pong' }>): void;
  freeMemory(mebibytes: number): void;
  /** False once the game has overspent. */
  spend(cost: number): boolean;
}

export function createWatchdog(stop: (offence: Offence) => void): Watchdog {
  let phase: keyof typeof PATIENCE_MS = 'loading';
  /** An answer from the old page may still come after the new one has loaded. */
  let hasNavigated = false;
  let silentMs = 0;
  let spent = 0;
  let mostFree = 0;

  return {
    check() {
      spent = Math.max(0, spent - ALLOWANCE);
      silentMs += CHECK_MS;
      if (silentMs > PATIENCE_MS[phase]) stop(hasNavigated ? 'left' : 'hung');
    },
    opened: () => void ([phase, silentMs, hasNavigated] = ['loading', 0, false]),
    navigated: () => void ([phase, silentMs, hasNavigated] = ['navigated', 0, true]),
    pong({ heapBytes, hasLoaded }) {
      [phase, silentMs] = [hasLoaded ? 'loaded' : 'loading', 0];
      if (heapBytes > MOST_HEAP_BYTES) stop('memory');
    },
    freeMemory(mebibytes) {
      mostFree = Math.max(mostFree, mebibytes);
      if (mebibytes < LEAST_FREE_MEBIBYTES && mostFree - mebibytes > LEAST_TAKEN_MEBIBYTES) stop('memory');
    },
    spend(cost) {
      spent += cost;
      if (spent > 2 * ALLOWANCE) stop('flooded');
      return spent <= 2 * ALLOWANCE;
    },
  };
}
