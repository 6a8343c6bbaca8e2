// The one way in which the kiosk and the command line change the scores on disk.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Scores } from '../ipc/scores.ts';
import { makeFolderDurably, writeDurably } from '../system/durable-file.ts';
import { withLock } from './lock.ts';
import { scoresToCsv } from './score-csv.ts';
import { readStored, type RepairListener, type StoredFile, writeStored } from './stored-file.ts';

export interface ScoreFolder {
  folder: string;
  file: StoredFile<Scores>;
  /** How long to wait for another program's lock. */
  patienceMs: number;
  onRepair: RepairListener;
}

/**
 * Under the lock: reads the scores afresh, applies `change`, and writes both copies, so that nobody else's
 * change is lost. Mends a lost copy even if nothing changed. `remembered` stands in if both are gone.
 */
export async function changeScores(
  { folder, file, patienceMs, onRepair }: ScoreFolder,
  change: (scores: Scores) => Scores | Promise<Scores>,
  remembered?: Scores,
): Promise<Scores> {
  await makeFolderDurably(folder);
  return withLock(folder, patienceMs, async () => {
    const found = await readStored(file);
    const before = found.data ?? remembered;
    const after = await change(before ?? {});
    if (after !== found.data || found.needsRepair) {
      await writeStored(file, { ...found, data: before }, after, onRepair);
    }
    return after;
  });
}

/** Writes a CSV that `scores import` restores. Named for its content, it can never replace a different one. */
export async function backUpScores(folder: string, scores: Scores, now: Date): Promise<string> {
  const csv = scoresToCsv(scores);
  const digest = createHash('sha256').update(csv).digest('hex').slice(0, 8);
  const path = join(folder, `scores-backup-${now.toISOString().slice(0, 10)}-${digest}.csv`);
  await writeDurably(path, csv);
  return path;
}
