import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

let writeCount = 0;

/** Makes the names in a folder, and so the renames there, survive a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Creates the folder if it is missing, along with its parents. */
export async function makeFolderDurably(folder: string): Promise<void> {
  const firstMade = await mkdir(resolve(folder), { recursive: true });
  if (firstMade === undefined) return;
  for (let made = resolve(folder); made.length >= firstMade.length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/**
 * Replaces a file so that a power cut leaves either the old content or the new, and the new once this
 * resolves. Creates the folder. If it rejects, the old content stands.
 */
export async function writeDurably(path: string, content: string): Promise<void> {
  await makeFolderDurably(dirname(path));
  const temporary = `${path}.${process.pid}-${writeCount++}.tmp`;
  try {
    const handle = await open(temporary, 'w');
    try {
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}
