// What a deletion or a reset leaves behind: a CSV that is kept for good, and what the box needs to undo it.
import { createHash } from 'node:crypto';
import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Removal, Scores } from '../ipc/scores.ts';
import { makeSubfolderDurably, writeDurably } from '../system/durable-file.ts';
import { ghostsFolder, undoFile, undoFolder } from './files.ts';
import { scoresToCsv } from './score-csv.ts';
import type { RemovedScores } from './score-state.ts';
import { readStored, writeCopies } from './stored-file.ts';

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
const ghostsOfRemoval = (folder: string, { id }: Removal): string => join(undoFolder(folder), `${id}.ghosts`);

/** Writes a CSV that `scores import` restores. Named for its content, it can never replace a different one. */
export async function backUpScores(folder: string, scores: Scores, now: Date): Promise<string> {
  const csv = scoresToCsv(scores);
  const digest = createHash('sha256').update(csv).digest('hex').slice(0, 8);
  const path = join(folder, `scores-backup-${now.toISOString().slice(0, 10)}-${digest}.csv`);
  await writeDurably(path, csv);
  return path;
}

/** Moves one game's ghosts, or every game's. A ghost that is already at the other end stays as it is. */
async function moveGhosts(from: string, to: string, onlyGame?: string): Promise<void> {
  for (const game of await namesIn(from)) {
    if ((onlyGame ?? game) !== game) continue;
    await makeSubfolderDurably(to);
    await makeSubfolderDurably(join(to, game));
    const taken = await namesIn(join(to, game));
    for (const name of await namesIn(join(from, game))) {
      if (!taken.includes(name)) await rename(join(from, game, name), join(to, game, name));
    }
  }
}

/** Call it before the boards are written without the entries. Gives the path of the CSV. */
export async function storeRemoved(
  folder: string,
  { removal, entries }: RemovedScores,
  now: Date,
): Promise<string> {
  const backup = await backUpScores(folder, entries, now);
  await makeSubfolderDurably(undoFolder(folder));
  await writeCopies(undoFile(folder, removal.id), 1, { data: entries });
  if (!removal.entry) await moveGhosts(ghostsFolder(folder), ghostsOfRemoval(folder, removal), removal.game);
  return backup;
}

/** Nothing if its file has gone or is damaged. */
export async function readRemoved(folder: string, removal: Removal): Promise<RemovedScores | undefined> {
  const found = await readStored(undoFile(folder, removal.id)).catch(() => undefined);
  return found?.data && { removal, entries: found.data };
}

export function restoreGhosts(folder: string, removal: Removal): Promise<void> {
  return moveGhosts(ghostsOfRemoval(folder, removal), ghostsFolder(folder));
}

/** For a reset of boards that are empty, which leaves nothing to undo. */
export function deleteGhosts(folder: string, game = ''): Promise<void> {
  return rm(join(ghostsFolder(folder), game), { recursive: true, force: true });
}

/** Deletes the undo files of all but these removals. */
export async function pruneUndoFiles(folder: string, removals: readonly Removal[]): Promise<void> {
  for (const name of await namesIn(undoFolder(folder))) {
    if (removals.some(({ id }) => name.startsWith(id))) continue;
    await rm(join(undoFolder(folder), name), { recursive: true, force: true });
  }
}
