// The scores that wait to be written: one for each run, however often it has been raised.
import type { RunScore } from './boards.ts';
import { appendRuns, type ScoreFiles, writeRunning } from './score-files.ts';

export interface WaitingRun {
  score: RunScore;
  inProgress: boolean;
}

export interface RunQueue {
  add(run: WaitingRun): void;
  /** In the order in which they reached their scores. */
  waiting(): RunScore[];
  /** Puts runs in progress in `running.json`, and the others in the journal. */
  write(files: ScoreFiles, due: RunScore[]): Promise<ScoreFiles>;
  /** Drops those that have been written, unless they have changed meanwhile. */
  forget(written: RunScore[]): void;
}

const keyOf = ({ game, id }: RunScore): string => `${game}/${id}`;

export function createRunQueue(): RunQueue {
  const runs = new Map<string, RunScore>();
  const inProgress = new WeakSet<RunScore>();

  return {
    add({ score: latest, inProgress: isInProgress }) {
      const earlier = runs.get(keyOf(latest));
      const best = earlier && earlier.score >= latest.score ? earlier : latest;
      const { initials, picture } = latest.initials ? latest : (earlier ?? latest);
      const run = { ...best, initials, picture };
      if (best === latest) runs.delete(keyOf(run));
      runs.set(keyOf(run), run);
      if (isInProgress && (!earlier || inProgress.has(earlier))) inProgress.add(run);
    },
    waiting: () => [...runs.values()],
    async write(files, due) {
      // Only a game's latest run stays in progress. One that was cut off moves to the journal, ahead of it.
      const all = [...files.running, ...due];
      const latest = new Map(all.map((run) => [run.game, run]));
      const running = [...latest.values()].filter(
        (run) => inProgress.has(run) || files.running.includes(run),
      );
      const isOutdated = (run: RunScore): boolean =>
        due.some((other) => keyOf(other) === keyOf(run) && other.score >= run.score);
      const cutOff = files.running.filter((run) => !running.includes(run) && !isOutdated(run));
      const ended = [...cutOff, ...due.filter((run) => !running.includes(run))];
      const after = ended.length > 0 ? await appendRuns(files, ended) : files;
      // A record that the journal has overtaken does no harm, so it is not worth a write of its own.
      return running.some((run) => due.includes(run)) ? writeRunning(after, running) : { ...after, running };
    },
    forget(written) {
      for (const run of written) if (runs.get(keyOf(run)) === run) runs.delete(keyOf(run));
    },
  };
}
