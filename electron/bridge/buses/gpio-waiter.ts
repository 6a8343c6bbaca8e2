import { closeSync, readSync, writeSync } from 'node:fs';
import type { Libc } from '../../system/libc.ts';

/** A process cannot exit while a thread waits. Should nothing wake that thread, this bounds the delay. */
const LONGEST_WAIT_MS = 3000;
const ONE = new BigUint64Array([1n]);

export interface Waiter {
  /** Call when the descriptors have changed. Resolves once the kernel has let go of the earlier ones. */
  refresh(): Promise<void>;
}

/** Sleeps in one thread until any of `fds()` is ready, for as long as there are any. Node's own loop cannot. */
export function createWaiter(libc: Libc, fds: () => number[], onReady: () => void): Waiter {
  let current: { alarm: number; wait: Promise<void> } | undefined;

  function wake(): void {
    if (current) writeSync(current.alarm, ONE);
  }

  async function loop(): Promise<void> {
    const alarm = libc.eventfd();
    process.on('exit', wake);
    while (fds().length > 0) {
      current = { alarm, wait: libc.waitUntilReady([alarm, ...fds()], LONGEST_WAIT_MS) };
      await current.wait;
      if (libc.ready([alarm]).length > 0) readSync(alarm, new BigUint64Array(1));
      onReady();
    }
    current = undefined;
    process.off('exit', wake);
    closeSync(alarm);
  }

  return {
    async refresh() {
      if (!current) return void loop();
      wake();
      await current.wait;
    },
  };
}
