// The lock lives in the kernel and ends with its holder, so neither a kill nor a power cut can leave it stuck.
// It is flock(2) on the path itself, which needs no write to a full or read-only disk.
// Windows has no flock. There the lock is a file that is opened with no sharing.
import { constants as fileConstants } from 'node:fs';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../system/errors.ts';

const LOCK_EX = 2;
const LOCK_NB = 4;
/** libuv's flag for opening a file on Windows with no sharing. Node passes it on, but has no name for it. */
const UV_FS_O_EXLOCK = 0x1000_0000;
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

/** Gives the handle that holds the lock, or nothing if another holder has it. */
type TryLock = (path: string) => Promise<FileHandle | undefined>;

const tryFlock: TryLock = async (path) => {
  const isTakenByAnother = await (loading ??= loadFlock());
  const handle = await open(path, 'r');
  if (!isTakenByAnother(handle.fd)) return handle;
  await handle.close();
  return undefined;
};

const tryUnsharedOpen: TryLock = async (path) => {
  // A folder that was opened with no sharing could not be listed or flushed, so a file in it stands for it.
  const file = (await stat(path)).isDirectory() ? join(path, 'folder.lock') : path;
  try {
    return await open(file, fileConstants.O_RDONLY | fileConstants.O_CREAT | UV_FS_O_EXLOCK);
  } catch (error) {
    if (codeOf(error) === 'EBUSY') return undefined;
    throw error;
  }
};

/**
 * Runs `work` while no other holder of this file or folder does.
 * Rejects if a living holder keeps the lock past `patienceMs`.
 */
export async function withLock<Result>(
  path: string,
  patienceMs: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const tryLock = process.platform === 'win32' ? tryUnsharedOpen : tryFlock;
  let handle = await tryLock(path);
  const deadline = performance.now() + patienceMs;
  while (!handle) {
    // The launcher takes a lock before it starts the browser, and should not load the notices' words for that.
    if (performance.now() > deadline) throw (await import('./failures.ts')).storageError('FOLDER_HELD');
    await sleep(RETRY_MS);
    handle = await tryLock(path);
  }
  try {
    return await work();
  } finally {
    await handle.close();
  }
}
