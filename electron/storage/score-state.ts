// The boards, with what has been removed from them. Every change here is a pure function.
import { randomUUID } from 'node:crypto';
import type { Removal, ScoreEntry, Scores } from '../ipc/scores.ts';
import { addRuns, boardOf, countEntries, mergeByDate, type RunScore } from './boards.ts';

const UNDOABLE_REMOVALS = 10;
const REMEMBERED_RUNS_PER_GAME = 500;
export const REPLAYS_KEPT_PER_GAME = 3;

export interface ScoreState {
  boards: Scores;
  /** By game id: runs that were deleted or reset, and that a saved game or a late request must not bring back. */
  removedRuns: Record<string, string[]>;
  /** What can be undone, the latest first. */
  removals: Removal[];
}

export const NO_SCORES: ScoreState = { boards: {}, removedRuns: {}, removals: [] };

/** A deletion or a reset, with the entries that it takes. */
export interface RemovedScores {
  removal: Removal;
  entries: Scores;
}

function removedRunsOf({ removedRuns }: ScoreState, game: string): string[] {
  return (Object.hasOwn(removedRuns, game) && removedRuns[game]) || [];
}

export function isRemoved(state: ScoreState, game: string, runId: string): boolean {
  return removedRunsOf(state, game).includes(runId);
}

export function withRuns(state: ScoreState, runs: readonly RunScore[]): ScoreState {
  const allowed = runs.filter(({ game, id }) => !isRemoved(state, game, id));
  const boards = addRuns(state.boards, allowed);
  return boards === state.boards ? state : { ...state, boards };
}

/** Nothing if there is no such entry. */
export function planDeletion({ boards }: ScoreState, game: string, id: string): RemovedScores | undefined {
  const entry = boardOf(boards, game).find((each) => each.id === id);
  return entry && { removal: { id: randomUUID(), game, count: 1, entry }, entries: { [game]: [entry] } };
}

/** For one game's board, or for all of them. Nothing if they are empty. */
export function planReset({ boards }: ScoreState, game?: string): RemovedScores | undefined {
  const entries = game === undefined ? boards : { [game]: boardOf(boards, game) };
  const count = countEntries(entries);
  return count > 0 ? { removal: { id: randomUUID(), game, count }, entries } : undefined;
}

/**
 * A reset may take more runs than are worth remembering. Those that can still matter go last, and so stay
 * longest: the latest, those with a replay, and those that are saved or being played.
 */
function rememberRemoved(earlier: string[], entries: ScoreEntry[], liveRuns: readonly string[]): string[] {
  const byDate = [...entries].sort((a, b) => (a.date < b.date ? -1 : 1));
  const ids = [...earlier, ...[...byDate, ...entries.slice(0, REPLAYS_KEPT_PER_GAME)].map(({ id }) => id)];
  const all = new Set(ids);
  const latestFirst = new Set([...ids, ...liveRuns.filter((id) => all.has(id))].reverse());
  return [...latestFirst].slice(0, REMEMBERED_RUNS_PER_GAME).reverse();
}

/** `liveRuns` are the ids of the runs that are saved or being played. */
export function withRemoval(
  state: ScoreState,
  { removal, entries }: RemovedScores,
  liveRuns: readonly string[],
): ScoreState {
  const [boards, removedRuns] = [{ ...state.boards }, { ...state.removedRuns }];
  for (const [game, removed] of Object.entries(entries)) {
    const ids = new Set(removed.map(({ id }) => id));
    boards[game] = boardOf(boards, game).filter(({ id }) => !ids.has(id));
    removedRuns[game] = rememberRemoved(removedRunsOf(state, game), removed, liveRuns);
  }
  const removals = [removal, ...state.removals.filter(({ id }) => id !== removal.id)];
  const isEveryBoard = removal.game === undefined;
  return {
    boards: Object.fromEntries(
      Object.entries(boards).filter(([, board]) => board.length > 0 || !isEveryBoard),
    ),
    removedRuns,
    removals: removals.slice(0, UNDOABLE_REMOVALS),
  };
}

/** An entry that was imported from the backup meanwhile has a new id, and gives way to the original. */
function restoreOnBoard(board: ScoreEntry[], entries: ScoreEntry[]): ScoreEntry[] {
  const listed = new Set(board.map(({ id }) => id));
  const missing = entries.filter(({ id }) => !listed.has(id));
  const keyOf = ({ initials, score, date }: ScoreEntry): string => `${initials} ${score} ${date}`;
  const restored = new Set(missing.map(keyOf));
  return mergeByDate(
    board.filter((entry) => !restored.has(keyOf(entry))),
    missing,
  );
}

export function withUndo(state: ScoreState, { removal, entries }: RemovedScores): ScoreState {
  const [boards, removedRuns] = [{ ...state.boards }, { ...state.removedRuns }];
  for (const [game, restored] of Object.entries(entries)) {
    const ids = new Set(restored.map(({ id }) => id));
    boards[game] = restoreOnBoard(boardOf(boards, game), restored);
    removedRuns[game] = removedRunsOf(state, game).filter((id) => !ids.has(id));
  }
  return { boards, removedRuns, removals: state.removals.filter(({ id }) => id !== removal.id) };
}
