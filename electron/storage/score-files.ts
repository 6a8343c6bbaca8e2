// How the scores lie on disk. `scores.json` holds the boards, the journal holds the runs that have ended
// since it was written, and `running.json` holds the runs in progress. Folding writes all three into the first.
import { rm, stat } from 'node:fs/promises';
import * as z from 'zod';
import { gameIdSchema, removalSchema, runIdSchema } from '../ipc/scores.ts';
import { bestFirst, type RunScore, trimBoard } from './boards.ts';
import { runningFile, scoreJournalPaths, type ScoreLine, scoreLineSchema, scoresFile } from './files.ts';
import { appendToJournal, readJournal } from './journal.ts';
import { type ScoreState, withRuns } from './score-state.ts';
import { readStored, type RepairListener, setAside, writeCopies } from './stored-file.ts';

const extrasSchema = z.object({
  folds: z.int().min(0).catch(0),
  removedRuns: z.record(gameIdSchema, z.array(runIdSchema)).catch({}),
  removals: z.array(removalSchema).catch([]),
});

/** What a writer needs to know of the files. It holds only until another program changes them. */
export interface ScoreFiles {
  folder: string;
  /** Whether a copy of `scores.json` could be read. */
  hasBoards: boolean;
  counter: number;
  /** How often the files were folded. A line from before the last fold is passed over. */
  folds: number;
  /** The runs of the journal, and its size. */
  ended: RunScore[];
  journalBytes: number;
  running: RunScore[];
  runningCounter: number;
  damage: { paths: string[]; lost: boolean }[];
  /** Whether a copy is damaged, missing or behind. Folding mends that. */
  needsRepair: boolean;
}

/** Changes whenever any of the files does. */
export async function stampScoreFiles(folder: string): Promise<string> {
  const paths = [...scoresFile(folder).paths, ...scoreJournalPaths(folder), ...runningFile(folder).paths];
  const stats = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return stats.map((each) => [each?.ino, each?.size, each?.ctimeMs].join()).join(' ');
}

/** Needs no lock: scores only ever move to a file that is read later here, so none is missed. */
export async function readScoreFiles(folder: string): Promise<{ state: ScoreState; files: ScoreFiles }> {
  const running = await readStored(runningFile(folder));
  const paths = scoreJournalPaths(folder);
  const journals = await Promise.all(paths.map((path) => readJournal(path, scoreLineSchema)));
  const stored = await readStored(scoresFile(folder));

  const { folds, ...removed } = extrasSchema.parse(stored.extras ?? {});
  const isCurrent = (line: ScoreLine): boolean => line.folds >= folds;
  const [longer = [], shorter = []] = journals.map(({ lines }) => lines).sort((a, b) => b.length - a.length);
  const isJournalSound =
    journals.every(({ state }) => state === 'whole') && JSON.stringify(longer) === JSON.stringify(shorter);
  const damagedJournals = paths.filter((_, at) => journals[at]?.state === 'damaged');
  const files: ScoreFiles = {
    folder,
    hasBoards: stored.data !== undefined,
    counter: stored.counter,
    folds,
    ended: (isJournalSound ? longer : [...longer, ...shorter]).filter(isCurrent),
    journalBytes: journals[0]?.bytes ?? 0,
    running: (running.data ?? []).filter(isCurrent),
    runningCounter: running.counter,
    damage: [
      { paths: stored.damagedPaths, lost: !stored.data },
      { paths: damagedJournals, lost: damagedJournals.length === paths.length },
      { paths: running.damagedPaths, lost: !running.data },
    ],
    needsRepair: stored.needsRepair || running.needsRepair || !isJournalSound,
  };
  const boards = stored.data ?? {};
  // A score that was edited by hand may be out of order.
  for (const board of Object.values(boards)) bestFirst(board);
  return { state: withRuns({ boards, ...removed }, [...files.ended, ...files.running]), files };
}

const linesOf = (runs: readonly RunScore[], { folds }: ScoreFiles): ScoreLine[] =>
  runs.map((run) => ({ ...run, folds }));

/** The caller holds the lock, as for every write here. */
export async function appendRuns(files: ScoreFiles, runs: readonly RunScore[]): Promise<ScoreFiles> {
  const added = await appendToJournal(scoreJournalPaths(files.folder), linesOf(runs, files));
  return { ...files, ended: [...files.ended, ...runs], journalBytes: files.journalBytes + added };
}

export async function writeRunning(files: ScoreFiles, running: RunScore[]): Promise<ScoreFiles> {
  const runningCounter = files.runningCounter + 1;
  await writeCopies(runningFile(files.folder), runningCounter, { data: linesOf(running, files) });
  return { ...files, running, runningCounter };
}

/** Writes the whole state to `scores.json`, and so puts the journal and `running.json` out of date. */
export async function foldScores(
  files: ScoreFiles,
  { boards, removedRuns, removals }: ScoreState,
  now: Date,
  onRepair: RepairListener,
): Promise<ScoreFiles> {
  const { folder } = files;
  const [counter, folds] = [files.counter + 1, files.folds + 1];
  const data = Object.fromEntries(
    Object.entries(boards).map(([game, board]) => [game, trimBoard(board, now)]),
  );
  const [damagedBoards, ...otherDamage] = files.damage;
  if (damagedBoards) await setAside(damagedBoards.paths, damagedBoards.lost, onRepair);
  await writeCopies(scoresFile(folder), counter, { data, extras: { folds, removedRuns, removals } });
  // A damaged journal may hold good lines, so it stays until they are safe.
  for (const { paths, lost } of otherDamage) await setAside(paths, lost, onRepair);
  for (const path of [...scoreJournalPaths(folder), ...runningFile(folder).paths])
    await rm(path, { force: true });
  const emptied = { ended: [], journalBytes: 0, running: [], damage: [], needsRepair: false };
  return { ...files, ...emptied, hasBoards: true, counter, folds };
}
