import { chown, mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve, toNamespacedPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './errors.ts';

/** How Windows refuses to flush a network folder, or one that this user may only add folders to, such as C:\. */
const UNFLUSHABLE_ON_WINDOWS = ['EISDIR', 'EINVAL', 'ENOTSUP', 'EPERM'];
/** How Windows refuses to rename a file that another program has open. */
const OPEN_ELSEWHERE_ON_WINDOWS = ['EPERM', 'EBUSY'];
const RENAME_PATIENCE_MS = 2000;
const RENAME_RETRY_MS = 10;

let writeCount = 0;

function isWindowsError(error: unknown, codes: string[]): boolean {
  return process.platform === 'win32' && codes.includes(codeOf(error) ?? '');
}

/** Makes the names in a folder, and so the renames there, survive a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  try {
    // Windows flushes only what is open for writing, and no other system opens a folder that way.
    const handle = await open(folder, process.platform === 'win32' ? 'r+' : 'r');
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!isWindowsError(error, UNFLUSHABLE_ON_WINDOWS)) throw error;
  }
}

/** On Windows it waits for a reader of either file, such as a virus scanner or `tiltbox scores list`. */
async function replaceFile(from: string, to: string): Promise<void> {
  const deadline = performance.now() + RENAME_PATIENCE_MS;
  for (;;) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!isWindowsError(error, OPEN_ELSEWHERE_ON_WINDOWS) || performance.now() > deadline) throw error;
      await sleep(RENAME_RETRY_MS);
    }
  }
}

/** What `sudo tiltbox` makes must stay the kiosk's to use. Some disks have no owners, so it may fail. */
async function giveToFolderOwner(path: string): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(dirname(path));
  await chown(path, uid, gid).catch(() => undefined);
}

/** Creates a folder inside the data folder, unless it is there. */
export async function makeSubfolderDurably(folder: string): Promise<void> {
  await makeFolderDurably(folder);
  await giveToFolderOwner(folder);
}

/** Creates the folder if it is missing, along with its parents. */
export async function makeFolderDurably(folder: string): Promise<void> {
  const firstMade = await mkdir(resolve(folder), { recursive: true });
  if (firstMade === undefined) return;
  // On Windows, Node answers with a path that starts with \\?\.
  const lengthOf = (path: string): number => toNamespacedPath(path).length;
  for (let made = resolve(folder); lengthOf(made) >= lengthOf(firstMade); made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/**
 * Replaces a file so that a power cut leaves either the old content or the new, and the new once this
 * resolves. Creates the folder. If it rejects, the old content stands.
 */
export async function writeDurably(path: string, content: string | Buffer, mode?: number): Promise<void> {
  await makeFolderDurably(dirname(path));
  const temporary = `${path}.${process.pid}-${writeCount++}.tmp`;
  try {
    const handle = await open(temporary, 'w', mode);
    try {
      await giveToFolderOwner(temporary);
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await replaceFile(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

/** Adds to the end of a file, or creates it. A power cut before this resolves may leave a part of the text. */
export async function appendDurably(path: string, text: string): Promise<void> {
  const handle = await open(path, 'a');
  try {
    const isNew = (await handle.stat()).size === 0;
    if (isNew) await giveToFolderOwner(path);
    await handle.writeFile(text);
    await handle.sync();
    if (isNew) await syncFolder(dirname(path));
  } finally {
    await handle.close();
  }
}

/** Whether the process that a leftover is named for still lives. */
export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes those of a folder's `names` that a killed writer left. Call it before this process writes there. */
export async function removeLeftovers(folder: string, names: string[]): Promise<void> {
  for (const name of names) {
    const [, pid] = /\.(\d+)-\d+\.tmp$/.exec(name) ?? [];
    const isLeftOver = pid && (Number(pid) === process.pid || !isRunning(Number(pid)));
    if (isLeftOver) await rm(join(folder, name)).catch(() => undefined);
  }
}
