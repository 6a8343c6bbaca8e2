// The kiosk's scores. Memory has each change at once, and the disk follows.
import { makeFolderDurably } from '../system/durable-file.ts';
import { pruneUndoFiles, readRemoved, restoreGhosts, storeRemoved } from './backups.ts';
import type { RunScore } from './boards.ts';
import type { StoreContext } from './context.ts';
import { withLock } from './lock.ts';
import { createRunQueue, type WaitingRun } from './run-queue.ts';
import { foldScores, readScoreFiles, type ScoreFiles, stampScoreFiles } from './score-files.ts';
import {
  NO_SCORES,
  type RemovedScores,
  type ScoreState,
  withRemoval,
  withRuns,
  withUndo,
} from './score-state.ts';

const LOCK_PATIENCE_MS = 2000;
/** About a thousand signed runs. A longer journal would slow the start. */
const FOLD_AFTER_BYTES = 256 * 1024;

/** A deletion, a reset or an undo that is not on disk yet. Applying one twice is harmless. */
interface Edit {
  removed: RemovedScores;
  apply(state: ScoreState): ScoreState;
  beforeWrite(): Promise<unknown>;
}

/** Each change resolves to whether it reached both copies. If not, it is shown all the same, and retried. */
export interface ScoreStore {
  state(): ScoreState;
  record(run: WaitingRun): Promise<boolean>;
  remove(removed: RemovedScores, liveRuns: readonly string[]): Promise<boolean>;
  /** Resolves to nothing if that removal can no longer be undone. */
  undo(removalId: string): Promise<boolean | undefined>;
  /** Picks up what the command line, or damage, has done to the files. Never rejects. */
  refresh(): Promise<void>;
  /** Waits for the changes made so far, and resolves to whether they are on disk. */
  settled(): Promise<boolean>;
  /** Leaves every score in `scores.json`. */
  fold(): Promise<boolean>;
}

/** `onChange` is told the run when that run's progress is all that has changed. */
export function openScoreStore(context: StoreContext, onChange: (progressOf?: RunScore) => void): ScoreStore {
  const { folder, now, onRepair } = context;
  const queue = createRunQueue();
  const edits: Edit[] = [];
  let state = NO_SCORES;
  let files: ScoreFiles | undefined;
  let stamp = '';
  let hadBoards = false;
  let wantsFold = false;

  async function readIfChanged(): Promise<ScoreFiles> {
    const latest = await stampScoreFiles(folder);
    if (files && latest === stamp) return files;
    const found = await readScoreFiles(folder);
    // Files that have gone or been damaged under a running kiosk are written back from memory.
    let stored = found.state;
    const haveBoardsGone = hadBoards && !found.files.hasBoards;
    hadBoards ||= found.files.hasBoards;
    if (haveBoardsGone) stored = state;
    else if (files?.folds === found.files.folds)
      stored = withRuns(stored, [...files.ended, ...files.running]);
    files = { ...found.files, needsRepair: found.files.needsRepair || stored !== found.state };
    stamp = latest;
    const edited = edits.reduce((result, edit) => edit.apply(result), stored);
    state = withRuns(edited, queue.waiting());
    onChange();
    return files;
  }

  async function write(before: ScoreFiles): Promise<ScoreFiles> {
    const [runs, dueEdits, dueState] = [queue.waiting(), [...edits], state];
    const isFoldDue = wantsFold || !before.hasBoards || before.journalBytes > FOLD_AFTER_BYTES;
    let after: ScoreFiles;
    if (dueEdits.length > 0 || before.needsRepair || isFoldDue) {
      for (const edit of dueEdits) await edit.beforeWrite();
      after = await foldScores(before, dueState, now(), onRepair);
      edits.splice(0, dueEdits.length);
      wantsFold = false;
      hadBoards = true;
      if (dueEdits.length > 0) await pruneUndoFiles(folder, dueState.removals);
    } else {
      after = await queue.write(before, runs);
    }
    queue.forget(runs);
    return after;
  }

  // Reads go through the saver too, so that a slow one can never undo a later write.
  const saver = context.addSaver('scores', async () => {
    const isDue = (): boolean => wantsFold || edits.length > 0 || queue.waiting().length > 0;
    if (!(await readIfChanged()).needsRepair && !isDue()) return;
    await makeFolderDurably(folder);
    await withLock(folder, LOCK_PATIENCE_MS, async () => {
      const before = await readIfChanged();
      if (!before.needsRepair && !isDue()) return;
      files = await write(before);
      stamp = await stampScoreFiles(folder);
    });
  });

  function change(next: ScoreState, progressOf?: RunScore): Promise<boolean> {
    state = next;
    onChange(progressOf);
    return saver.soon();
  }

  function submit(edit: Edit): Promise<boolean> {
    edits.push(edit);
    return change(edit.apply(state));
  }

  return {
    state: () => state,
    record(run) {
      queue.add(run);
      return change(withRuns(state, [run.score]), run.inProgress ? run.score : undefined);
    },
    remove: (removed, liveRuns) =>
      submit({
        removed,
        apply: (before) => withRemoval(before, removed, liveRuns),
        beforeWrite: () => storeRemoved(folder, removed, now()),
      }),
    async undo(removalId) {
      const removal = state.removals.find(({ id }) => id === removalId);
      const unwritten = edits.find((edit) => edit.removed.removal === removal)?.removed;
      const removed = removal && (unwritten ?? (await readRemoved(folder, removal)));
      return (
        removed &&
        submit({
          removed,
          apply: (before) => withUndo(before, removed),
          beforeWrite: () => restoreGhosts(folder, removed.removal),
        })
      );
    },
    async refresh() {
      if ((await stampScoreFiles(folder)) !== stamp) await saver.now();
    },
    settled: saver.settled,
    async fold() {
      await saver.flush();
      if (!files || files.ended.length + files.running.length === 0) return !saver.hasFailed();
      wantsFold = true;
      return saver.now();
    },
  };
}
