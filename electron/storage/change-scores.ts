// How a command changes the scores, whether or not a kiosk is running on the folder.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolderDurably } from '../system/durable-file.ts';
import { pruneUndoFiles } from './backups.ts';
import { SAVE_NAME } from './files.ts';
import { withLock } from './lock.ts';
import { findReplay } from './replay-file.ts';
import { foldScores, readScoreFiles, type ScoreFiles } from './score-files.ts';
import type { ScoreState } from './score-state.ts';
import type { RepairListener } from './stored-file.ts';

const LOCK_PATIENCE_MS = 30_000;

export type ScoreChange = (state: ScoreState, files: ScoreFiles) => ScoreState | Promise<ScoreState>;

/** Reads and writes under the lock, so that nobody else's change is lost. Mends a copy even if nothing changed. */
export async function changeScores(
  folder: string,
  change: ScoreChange,
  onRepair: RepairListener,
): Promise<ScoreState> {
  await makeFolderDurably(folder);
  return withLock(folder, LOCK_PATIENCE_MS, async () => {
    const { state, files } = await readScoreFiles(folder);
    const changed = await change(state, files);
    if (changed !== state || files.needsRepair) await foldScores(files, changed, new Date(), onRepair);
    if (changed.removals !== state.removals) await pruneUndoFiles(folder, changed.removals);
    return changed;
  });
}

/** The ids of the runs that are saved or being played. */
export async function findLiveRuns({ folder, running }: ScoreFiles): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => SAVE_NAME.test(name));
  const saves = await Promise.all(names.map((name) => findReplay(join(folder, name)).catch(() => undefined)));
  return [...running.map(({ id }) => id), ...saves.flatMap((found) => found?.run?.runId ?? [])];
}
