import { randomUUID } from 'node:crypto';
import { boardOf, KEPT_PER_GAME, trimBoard } from '../../storage/boards.ts';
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
  pushedOff: number;
}

/** Whether `rough` could be `exact` after a spreadsheet dropped its milliseconds, seconds or time of day. */
function isRoughly(rough: number, exact: number): boolean {
  const isMidnight = rough % DAY_MS === 0 || new Date(rough).setHours(0, 0, 0, 0) === rough;
  if (isMidnight && exact >= rough && exact < rough + DAY_MS) return true;
  return Math.abs(exact - rough) < ([60_000, 1000].find((grainMs) => rough % grainMs === 0) ?? 1);
}

/** Either side may have been through a spreadsheet, which may also have dropped the zone. */
function isSameRun({ initials, score, date }: ScoreEntry, row: ScoreRow): boolean {
  if (score !== row.score || initials !== row.initials) return false;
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
  const distinct = new Map(rows.map((row) => [keyOf(row.initials, row.score, row.moment), row]));
  const unmatched: ScoreEntry[] = [];
  for (const entry of board) {
    if (!distinct.delete(keyOf(entry.initials, entry.score, Date.parse(entry.date)))) unmatched.push(entry);
  }
  return [...distinct.values()].filter((row) => {
    const twinAt = unmatched.findIndex((entry) => isSameRun(entry, row));
    if (twinAt >= 0) unmatched.splice(twinAt, 1);
    return twinAt < 0;
  });
}

function byRank(a: ScoreEntry, b: ScoreEntry): number {
  return b.score - a.score || Date.parse(a.date) - Date.parse(b.date);
}

/** Weaves the newcomers in without reordering the board, whose ties go by arrival rather than date. */
function weave(board: ScoreEntry[], newcomers: ScoreEntry[]): ScoreEntry[] {
  const waiting = [...newcomers].sort(byRank);
  const woven = board.flatMap((entry) => {
    const firstBehind = waiting.findIndex((newcomer) => byRank(newcomer, entry) >= 0);
    return [...waiting.splice(0, firstBehind < 0 ? waiting.length : firstBehind), entry];
  });
  return [...woven, ...waiting];
}

function entryOf({ initials, score, moment }: ScoreRow): ScoreEntry {
  return { id: randomUUID(), initials, score, date: new Date(moment).toISOString() };
}

/** Accounts for every row: it is added, a duplicate, or too low. */
export function mergeRows(scores: Scores, rows: ScoreRow[], now: Date): Merge {
  const merge: Merge = { scores, added: 0, duplicates: rows.length, tooLow: [], pushedOff: 0 };
  for (const game of new Set(rows.map((row) => row.game))) {
    const board = boardOf(scores, game);
    const fresh = newRows(
      board,
      rows.filter((row) => row.game === game),
    );
    const lines = new Map(fresh.map((row) => [entryOf(row), row.line]));
    if (fresh.length === 0) continue;
    const kept = new Set(trimBoard(weave(board, [...lines.keys()]), KEPT_PER_GAME, now));
    merge.scores = { ...merge.scores, [game]: [...kept] };
    merge.duplicates -= fresh.length;
    merge.pushedOff += board.filter((entry) => !kept.has(entry)).length;
    for (const [entry, line] of lines) {
      if (kept.has(entry)) merge.added++;
      else merge.tooLow.push(line);
    }
  }
  merge.tooLow.sort((a, b) => a - b);
  return merge;
}
