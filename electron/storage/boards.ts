// The scoreboards' rules, free of any disk.
import type { ScoreEntry, Scores } from '../ipc/scores.ts';

export const KEPT_PER_GAME = 1000;
const NO_INITIALS = '???';
const KEPT_PER_DAY = 3;

export interface RunResult {
  game: string;
  runId: string;
  score: number;
  initials?: string;
}

export function boardOf(scores: Scores, game: string): ScoreEntry[] {
  return (Object.hasOwn(scores, game) && scores[game]) || [];
}

export function countEntries(scores: Scores): number {
  return Object.values(scores).flat().length;
}

/** ISO dates sort as text, which is much quicker than parsing each. */
function isOnDayOf(date: string): (entry: ScoreEntry) => boolean {
  const atHour = (hour: number): string => new Date(new Date(date).setHours(hour, 0, 0, 0)).toISOString();
  const [start, end] = [atHour(0), atHour(24)];
  return (entry) => entry.date >= start && entry.date < end;
}

/**
 * The best `count` entries, and today's best few however low. A Pi with no clock may wake in the past
 * and be put right later, so the latest day on the board counts as today too.
 */
export function trimBoard(board: ScoreEntry[], count: number, now: Date): ScoreEntry[] {
  if (board.length <= count) return board;
  const latest = board.reduce((last, { date }) => (date > last ? date : last), '');
  const spared = [now.toISOString(), latest].flatMap((day) =>
    board.filter(isOnDayOf(day)).slice(0, KEPT_PER_DAY),
  );
  return board.filter((entry, place) => place < count || spared.includes(entry));
}

/** Adds the run's entry or raises it. Ties go by order of arrival, which holds whatever the clock says. */
export function recordRun(scores: Scores, { game, runId, score, initials }: RunResult, now: Date): Scores {
  const board = boardOf(scores, game);
  const earlier = board.find((entry) => entry.id === runId);
  const named = { id: runId, initials: initials ?? earlier?.initials ?? NO_INITIALS };
  if (earlier && earlier.score >= score) {
    return { ...scores, [game]: board.map((entry) => (entry === earlier ? { ...entry, ...named } : entry)) };
  }
  const others = board.filter((entry) => entry !== earlier);
  const raised = [...others, { ...named, score, date: now.toISOString() }].sort((a, b) => b.score - a.score);
  return { ...scores, [game]: trimBoard(raised, KEPT_PER_GAME, now) };
}

export function deleteEntry(scores: Scores, game: string, id: string): Scores {
  return { ...scores, [game]: boardOf(scores, game).filter((entry) => entry.id !== id) };
}

/** Empties one game's board, or all of them. */
export function clearBoards(scores: Scores, game?: string): Scores {
  return game === undefined ? {} : { ...scores, [game]: [] };
}
