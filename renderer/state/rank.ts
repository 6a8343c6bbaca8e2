// Where a run stands among the entries that the page has been sent, which include the best of all time and of today.
import type { ShownEntry } from '../../electron/ipc/scores.ts';
import type { Rival } from '../../apps/kit/view/cabinet.ts';

export const PLACES_SHOWN = 3;
export const NO_INITIALS = '???';

export interface Rank {
  /** 1 is the record. Nothing for a run that has not scored. */
  place: number | undefined;
  /** True for an unsigned run that has scored. */
  maySign: boolean;
  /** True for such a run in the top three, of all time or of today. */
  wantsInitials: boolean;
}

/** By the box's own calendar, not UTC's. The host marks the entries itself while the clock cannot be trusted. */
export function entriesOfDay(board: readonly ShownEntry[], day: Date): ShownEntry[] {
  return board.filter(({ date, isToday }) => isToday ?? new Date(date).toDateString() === day.toDateString());
}

/** On a tie the earlier entry is ahead. */
function placeIn(entries: readonly ShownEntry[], runId: string, score: number): number {
  const own = entries.findIndex((entry) => entry.id === runId && entry.score >= score);
  return 1 + (own >= 0 ? own : entries.filter((entry) => entry.score >= score).length);
}

/** This holds whether or not the board has heard of the run yet. */
export function rankOf(board: readonly ShownEntry[], runId: string, score: number, now = new Date()): Rank {
  if (score <= 0) return { place: undefined, maySign: false, wantsInitials: false };
  const place = placeIn(board, runId, score);
  const bestPlace = Math.min(place, placeIn(entriesOfDay(board, now), runId, score));
  const maySign = (board.find(({ id }) => id === runId)?.initials ?? NO_INITIALS) === NO_INITIALS;
  return { place, maySign, wantsInitials: maySign && bestPlace <= PLACES_SHOWN };
}

/** The top three, and then today's best if that is someone else. */
export function rivalsOn(board: readonly ShownEntry[], now = new Date()): Rival[] {
  const placed = ([1, 2, 3] as const).map((place) => ({ entry: board[place - 1], place }));
  const [best] = entriesOfDay(board, now);
  const today = {
    entry: placed.some(({ entry }) => entry === best) ? undefined : best,
    place: 'today' as const,
  };
  return [...placed, today].flatMap(({ entry, place }) =>
    entry ? [{ initials: entry.initials, score: entry.score, place }] : [],
  );
}
