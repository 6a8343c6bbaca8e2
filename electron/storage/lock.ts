// The lock is flock(2) on the data folder itself. It lives in the kernel and ends with its holder,
// so neither a kill nor a power cut can leave it stuck, and it needs no write to a full or read-only disk.
import { open } from 'node:fs/promises';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { storageError } from './failures.ts';

const LOCK_EX = 2;
const LOCK_NB = 4;
const RETRY_MS = 3;

type IsTaken = (descriptor: number) => boolean;

let loading: Promise<IsTaken> | undefined;

/** Where there is no flock (some network shares, an unusual processor), saving unlocked beats not saving. */
async function loadFlock(): Promise<IsTaken> {
  try {
    const { default: koffi } = await import('koffi');
    const libc = koffi.load(process.platform === 'darwin' ? 'libSystem.dylib' : 'libc.so.6');
    const flock = libc.func('int flock(int, int)');
    return (descriptor) =>
      flock(descriptor, LOCK_EX | LOCK_NB) !== 0 && koffi.errno() === constants.errno.EWOULDBLOCK;
  } catch {
    return () => false;
  }
}

/** Runs `work` while no other holder does. Rejects if a living holder keeps the lock past `patienceMs`. */
export async function withLock<Result>(
  folder: string,
  patienceMs: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const isTakenByAnother = await (loading ??= loadFlock());
  const handle = await open(folder, 'r');
  try {
    const deadline = performance.now() + patienceMs;
    while (isTakenByAnother(handle.fd)) {
      if (performance.now() > deadline) throw storageError('FOLDER_HELD');
      await sleep(RETRY_MS);
    }
    return await work();
  } finally {
    await handle.close();
  }
}
