// One set of boards, with the replays of their best runs: the everyday set, or an event's.
import type { RunScore } from './boards.ts';
import type { StoreContext } from './context.ts';
import { openReplayStore, type ReplayStore } from './replay-store.ts';
import { openScoreStore, type ScoreStore } from './score-store.ts';

export interface BoardSet {
  scores: ScoreStore;
  replays: ReplayStore;
}

export interface BoardSetListener {
  /** It is told the run when that run's progress is all that has changed. */
  scores(set: BoardSet, progressOf?: RunScore): void;
  records(set: BoardSet): void;
}

/** It is empty until its scores and replays have been refreshed. */
export function openBoardSet(context: StoreContext, listener: BoardSetListener): BoardSet {
  const scores = openScoreStore(context, (progressOf) => {
    listener.scores(set, progressOf);
    void replays.refresh();
  });
  const replays = openReplayStore(context, scores, () => listener.records(set));
  const set = { scores, replays };
  return set;
}

/** Leaves every score in one file, for a program that reads the folder later. */
export async function foldBoardSet({ scores, replays }: BoardSet): Promise<void> {
  await scores.fold();
  await replays.refresh();
}
