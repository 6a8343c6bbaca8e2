import type { ScoreEntry } from '../../electron/ipc/scores.ts';

export const PLACES_SHOWN = 3;
export const NO_INITIALS = '???';

export interface Rank {
  /** 1 is the record. Nothing for a run that has not scored. */
  place: number | undefined;
  wantsInitials: boolean;
}

/** Where a run stands, whether or not the board has heard of it yet. On a tie the earlier entry is ahead. */
export function rankOf(board: readonly ScoreEntry[], runId: string, score: number): Rank {
  if (score <= 0) return { place: undefined, wantsInitials: false };
  const own = board.find(({ id }) => id === runId);
  const isListed = own !== undefined && own.score >= score;
  const place = 1 + (isListed ? board.indexOf(own) : board.filter((entry) => entry.score >= score).length);
  return { place, wantsInitials: place <= PLACES_SHOWN && (own?.initials ?? NO_INITIALS) === NO_INITIALS };
}

/** By the box's own calendar, not UTC's. */
export function bestOfDay(board: readonly ScoreEntry[], day: Date): ScoreEntry | undefined {
  return board.find(({ date }) => new Date(date).toDateString() === day.toDateString());
}
