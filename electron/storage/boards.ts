// The scoreboards' rules, free of any disk.
import type { Place, RunRank, ScoreEntry, Scores } from '../ipc/scores.ts';

export const KEPT_PER_GAME = 20_000;
export const NO_INITIALS = '???';
const KEPT_PER_DAY = 3;
/** About a year of days. */
const MOST_KEPT_FOR_THEIR_DAY = 1000;

/** What is known of a run. Initials that are left out stay as they were, and so does their picture. */
export interface RunScore extends Omit<ScoreEntry, 'initials'> {
  game: string;
  initials?: string;
}

const NO_ENTRIES: ScoreEntry[] = [];

export function boardOf(scores: Scores, game: string): ScoreEntry[] {
  return (Object.hasOwn(scores, game) && scores[game]) || NO_ENTRIES;
}

export function countEntries(scores: Scores): number {
  return Object.values(scores).reduce((count, board) => count + board.length, 0);
}

/** The sort is stable, so ties stay in their order of arrival whatever the clock says. */
export function bestFirst(entries: ScoreEntry[]): ScoreEntry[] {
  return entries.sort((a, b) => b.score - a.score);
}

/** By the box's own calendar. ISO dates sort as text, which is much quicker than parsing each. */
export function isOnDayOf(moment: Date): (entry: ScoreEntry) => boolean {
  const atHour = (hour: number): string => new Date(new Date(moment).setHours(hour, 0, 0, 0)).toISOString();
  const [start, end] = [atHour(0), atHour(24)];
  return (entry) => entry.date >= start && entry.date < end;
}

/** Drops the lowest of a full board. Each day's best stay, since a clock that is wrong today may be put right. */
export function trimBoard(board: ScoreEntry[], now: Date): ScoreEntry[] {
  if (board.length <= KEPT_PER_GAME) return board;
  const seenOnDay = new Map<string, number>();
  const bestOfDays = board.filter(({ date }, index) => {
    const day = new Date(date).toDateString();
    const place = (seenOnDay.get(day) ?? 0) + 1;
    seenOnDay.set(day, place);
    return index >= KEPT_PER_GAME && place <= KEPT_PER_DAY;
  });
  const age = ({ date }: ScoreEntry): number => Math.abs(now.getTime() - Date.parse(date));
  const spared = new Set(bestOfDays.sort((a, b) => age(a) - age(b)).slice(0, MOST_KEPT_FOR_THEIR_DAY));
  return board.filter((entry, index) => index < KEPT_PER_GAME || spared.has(entry));
}

function addToBoard(board: ScoreEntry[], runs: RunScore[]): ScoreEntry[] {
  const ids = new Set(runs.map(({ id }) => id));
  const before = new Map(board.filter(({ id }) => ids.has(id)).map((entry) => [entry.id, entry]));
  const renamed = new Map<string, ScoreEntry>();
  const raised = new Map<string, ScoreEntry>();
  for (const run of runs) {
    const { id } = run;
    const earlier = raised.get(id) ?? renamed.get(id) ?? before.get(id);
    const { initials = NO_INITIALS, picture } = run.initials ? run : (earlier ?? run);
    const number = earlier?.number ?? run.number;
    const entryAt = ({ score, date }: RunScore | ScoreEntry): ScoreEntry => ({
      ...{ id, initials, score, date },
      ...(picture && { picture }),
      ...(number && { number }),
    });
    if (!earlier || run.score > earlier.score) {
      // Deleting it first moves it behind those that reached their scores sooner.
      raised.delete(id);
      raised.set(id, entryAt(run));
    } else if (initials !== earlier.initials || picture !== earlier.picture) {
      (raised.has(id) ? raised : renamed).set(id, entryAt(earlier));
    }
  }
  if (raised.size + renamed.size === 0) return board;
  const others = board.filter(({ id }) => !raised.has(id)).map((entry) => renamed.get(entry.id) ?? entry);
  return bestFirst(others.concat([...raised.values()]));
}

/** Adds each run's entry or raises it. Gives the very same scores if that changes nothing. */
export function addRuns(scores: Scores, runs: readonly RunScore[]): Scores {
  let result = scores;
  for (const game of new Set(runs.map((run) => run.game))) {
    const board = boardOf(scores, game);
    const changed = addToBoard(
      board,
      runs.filter((run) => run.game === game),
    );
    if (changed !== board) result = { ...result, [game]: changed };
  }
  return result;
}

/** Places entries from elsewhere, on a tie by their dates. The board's own order does not change. */
export function mergeByDate(board: ScoreEntry[], newcomers: ScoreEntry[]): ScoreEntry[] {
  const byRank = (a: ScoreEntry, b: ScoreEntry): number =>
    b.score - a.score || Date.parse(a.date) - Date.parse(b.date);
  const waiting = [...newcomers].sort(byRank);
  const merged: ScoreEntry[] = [];
  let placed = 0;
  for (const entry of board) {
    for (let next; (next = waiting[placed]) && byRank(next, entry) < 0; placed++) merged.push(next);
    merged.push(entry);
  }
  return merged.concat(waiting.slice(placed));
}

function placeOn(board: ScoreEntry[], entry: ScoreEntry): Place {
  const index = board.indexOf(entry);
  const above = board[index - 1];
  return { place: index + 1, of: board.length, ...(above && { gap: above.score - entry.score }) };
}

/** A game that is finished today counts among today's, even if its last points are older. */
export function rankOn(
  board: ScoreEntry[],
  runId: string,
  now: Date,
  isToday = isOnDayOf(now),
): RunRank | undefined {
  const own = board.find(({ id }) => id === runId);
  if (!own) return undefined;
  const todays = board.filter((entry) => entry === own || isToday(entry));
  return { allTime: placeOn(board, own), today: placeOn(todays, own) };
}
