// Two kiosks on one data folder would overwrite each other's settings, and score every game twice.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../storage/lock.ts';
import { appendDurably, makeFolderDurably } from '../system/durable-file.ts';
import { codeOf } from '../system/errors.ts';

/** Time for a kiosk that has just been told to stop. */
const PATIENCE_MS = 2000;

/**
 * Runs a kiosk unless another has this folder. The lock is the kernel's and ends with its holder, so the
 * empty file that a power cut leaves behind means nothing.
 */
export async function asOnlyKiosk(dataDir: string, run: () => Promise<void>): Promise<void> {
  const file = join(dataDir, 'kiosk.lock');
  let hasRun = false;
  // On Windows, making the file fails if another kiosk has just taken it. Whatever the cause, locking will tell.
  if (!existsSync(file)) {
    await makeFolderDurably(dataDir)
      .then(() => appendDurably(file, ''))
      .catch(() => undefined);
  }
  try {
    await withLock(file, PATIENCE_MS, () => {
      hasRun = true;
      return run();
    });
  } catch (error) {
    if (hasRun) throw error;
    // A folder that cannot be written has a notice of its own, and the box must still play.
    if (codeOf(error) !== 'FOLDER_HELD') return run();
    throw new Error(
      `Another Tiltbox is already running on ${dataDir}. Stop it first, or choose another folder with --data.`,
      { cause: error },
    );
  }
}
