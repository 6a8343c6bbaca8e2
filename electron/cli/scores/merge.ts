import { randomUUID } from 'node:crypto';
import { boardOf, mergeByDate, trimBoard } from '../../storage/boards.ts';
import type { ScoreEntry, Scores } from '../../ipc/scores.ts';
import type { ScoreRow } from './rows.ts';

const DAY_MS = 86_400_000;

export interface Merge {
  scores: Scores;
  added: number;
  /** Rows that were on their board already, or earlier in the file. */
  duplicates: number;
  /** The lines of rows too low for a full board. */
  tooLow: number[];
  /** Stored entries that better rows pushed off a full board. */
  pushedOff: Scores;
}

/** Whether `rough` could be `exact` after a spreadsheet dropped its milliseconds, seconds or time of day. */
function isRoughly(rough: number, exact: number): boolean {
  const isMidnight = rough % DAY_MS === 0 || new Date(rough).setHours(0, 0, 0, 0) === rough;
  if (isMidnight && exact >= rough && exact < rough + DAY_MS) return true;
  return Math.abs(exact - rough) < ([60_000, 1000].find((grainMs) => rough % grainMs === 0) ?? 1);
}

/** Either side may have been through a spreadsheet, which may also have dropped the zone. */
function isSameMoment({ date }: ScoreEntry, row: ScoreRow): boolean {
  const stored = Date.parse(date);
  const storedIfUtc = stored - new Date(stored).getTimezoneOffset() * 60_000;
  return (
    [row.moment, row.momentIfUtc].some((rough) => isRoughly(rough, stored)) ||
    [stored, storedIfUtc].some((rough) => isRoughly(rough, row.moment))
  );
}

/** The rows not on the board yet. An entry answers for one row, so two like runs in a minute stay two. */
function newRows(board: ScoreEntry[], rows: ScoreRow[]): ScoreRow[] {
  const keyOf = (initials: string, score: number, moment: number): string => `${initials} ${score} ${moment}`;
  // Nothing shows that two rows with no date are one run, so each is told apart by its line.
  const distinct = new Map(
    rows.map((row) => [row.isUndated ? `line ${row.line}` : keyOf(row.initials, row.score, row.moment), row]),
  );
  const unmatched = new Map<string, ScoreEntry[]>();
  for (const entry of board) {
    if (distinct.delete(keyOf(entry.initials, entry.score, Date.parse(entry.date)))) continue;
    const alike = unmatched.get(keyOf(entry.initials, entry.score, 0)) ?? [];
    alike.push(entry);
    unmatched.set(keyOf(entry.initials, entry.score, 0), alike);
  }
  return [...distinct.values()].filter((row) => {
    const alike = unmatched.get(keyOf(row.initials, row.score, 0)) ?? [];
    const twinAt = alike.findIndex((entry) => row.isUndated || isSameMoment(entry, row));
    if (twinAt >= 0) alike.splice(twinAt, 1);
    return twinAt < 0;
  });
}

function entryOf({ initials, score, moment }: ScoreRow): ScoreEntry {
  return { id: randomUUID(), initials, score, date: new Date(moment).toISOString() };
}

/** Accounts for every row: it is added, a duplicate, or too low. */
export function mergeRows(scores: Scores, rows: ScoreRow[], now: Date): Merge {
  const merge: Merge = { scores, added: 0, duplicates: rows.length, tooLow: [], pushedOff: {} };
  for (const game of new Set(rows.map((row) => row.game))) {
    const board = boardOf(scores, game);
    const fresh = newRows(
      board,
      rows.filter((row) => row.game === game),
    );
    const lines = new Map(fresh.map((row) => [entryOf(row), row.line]));
    if (fresh.length === 0) continue;
    const kept = new Set(trimBoard(mergeByDate(board, [...lines.keys()]), now));
    merge.scores = { ...merge.scores, [game]: [...kept] };
    merge.duplicates -= fresh.length;
    merge.pushedOff = { ...merge.pushedOff, [game]: board.filter((entry) => !kept.has(entry)) };
    for (const [entry, line] of lines) {
      if (kept.has(entry)) merge.added++;
      else merge.tooLow.push(line);
    }
  }
  merge.tooLow.sort((a, b) => a - b);
  return merge;
}
