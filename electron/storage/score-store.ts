import { stat } from 'node:fs/promises';
import type { Scores } from '../ipc/scores.ts';
import { clearBoards, countEntries, deleteEntry, recordRun, type RunResult } from './boards.ts';
import type { StoreContext } from './context.ts';
import { scoresFile } from './files.ts';
import { backUpScores, changeScores } from './score-file.ts';
import { readStored } from './stored-file.ts';

const LOCK_PATIENCE_MS = 2000;

/** Held until it is on disk, and applied to whatever the disk holds by then. Applying one twice is harmless. */
interface Edit {
  apply(scores: Scores): Scores;
  backUpFirst?: boolean;
}

/** Each change resolves to whether it reached both copies. If not, it is shown all the same, and retried. */
export interface KeptScores {
  get(): Scores;
  record(run: RunResult): Promise<boolean>;
  delete(game: string, id: string): Promise<boolean>;
  reset(game?: string): Promise<boolean>;
  /** Picks up what the command line, or damage, has done to the files. Never rejects. */
  refresh(): Promise<void>;
  /** Waits for the changes made so far, and resolves to whether they are on disk. */
  settled(): Promise<boolean>;
}

async function stampOf(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  return [stats?.ino, stats?.size, stats?.ctimeMs].join();
}

export function keepScores(context: StoreContext, onChange: () => void): KeptScores {
  const { folder, onRepair } = context;
  const file = scoresFile(folder);
  const edits: Edit[] = [];
  let onDisk: Scores | undefined;
  let shown: Scores = {};
  let stamp = '';

  async function read(): Promise<boolean> {
    const found = await readStored(file);
    const vanished = onDisk !== undefined && found.data === undefined;
    onDisk = found.data ?? onDisk;
    return found.needsRepair || vanished;
  }

  async function applyAll(batch: Edit[], stored: Scores): Promise<Scores> {
    let scores = stored;
    for (const edit of batch) {
      if (edit.backUpFirst && countEntries(scores) > 0) await backUpScores(folder, scores, context.now());
      scores = edit.apply(scores);
    }
    return scores;
  }

  // Reads go through the saver too, so that a slow one can never undo a later write.
  const saver = context.addSaver('scores', async () => {
    try {
      if (edits.length === 0 && !(await read())) return;
      const batch = [...edits];
      const place = { folder, file, onRepair, patienceMs: LOCK_PATIENCE_MS };
      onDisk = await changeScores(place, (stored) => applyAll(batch, stored), onDisk);
      edits.splice(0, batch.length);
    } finally {
      shown = edits.reduce((scores, edit) => edit.apply(scores), onDisk ?? {});
      onChange();
    }
  });

  function submit(edit: Edit): Promise<boolean> {
    edits.push(edit);
    return saver.now();
  }

  return {
    get: () => shown,
    record(run) {
      const now = context.now();
      return submit({ apply: (scores) => recordRun(scores, run, now) });
    },
    delete: (game, id) => submit({ apply: (scores) => deleteEntry(scores, game, id) }),
    reset: (game) => submit({ apply: (scores) => clearBoards(scores, game), backUpFirst: true }),
    async refresh() {
      const latest = (await Promise.all(file.paths.map(stampOf))).join();
      if (latest === stamp) return;
      stamp = latest;
      await saver.now();
    },
    settled: saver.settled,
  };
}
