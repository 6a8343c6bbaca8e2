// Which scores are today's. While the box does not know the date, they are those made since it was switched on.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScoreEntry, Scores } from '../ipc/scores.ts';
import { isOnDayOf } from './boards.ts';

const DAY_MS = 24 * 3600_000;
const HOUR_MS = 3600_000;

export interface Clock {
  isRight(): boolean;
  /** A folder that a restart of the kiosk keeps and a power cut empties. */
  runFolder?: string;
}

export interface Day {
  /** Changes whenever an old entry's answer may have. */
  key: string;
  includes(entry: ScoreEntry): boolean;
  /** Whether an entry's date alone gives the answer. */
  isByCalendar: boolean;
}

interface SwitchOn {
  date: string;
  /** The clock may restart from an earlier time, so old scores can be dated later than `date`. These are they. */
  earlier: string[];
}

/** A saved game that is played on keeps its id, but its date changes. */
const keyOf = ({ id, date }: ScoreEntry): string => `${id} ${date}`;

export function calendarDay(now: Date): Day {
  return { key: now.toDateString(), includes: isOnDayOf(now), isByCalendar: true };
}

function noteSwitchOn(boards: Scores, now: Date, runFolder: string | undefined): SwitchOn {
  const date = now.toISOString();
  const later = Object.values(boards).flatMap((board) => board.filter((entry) => entry.date >= date));
  const switchOn = { date, earlier: later.map(keyOf) };
  if (!runFolder) return switchOn;
  const file = join(runFolder, 'switch-on.json');
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as SwitchOn;
  } catch {
    // The first start since the power came on.
  }
  try {
    writeFileSync(file, JSON.stringify(switchOn));
  } catch {
    // A restart of the kiosk then begins a new day.
  }
  return switchOn;
}

/** Call it with the stored boards before any new score. The result gives the day as it stands at `now`. */
export function followToday(boards: Scores, startedAt: Date, clock?: Clock): (now: Date) => Day {
  if (!clock || clock.isRight()) return calendarDay;
  const switchOn = noteSwitchOn(boards, startedAt, clock.runFolder);
  const earlier = new Set(switchOn.earlier);
  let lastWrongTime = startedAt;
  let firstRightDay: string | undefined;

  function sinceSwitchOn(now: Date): Day {
    // A box that is never switched off forgets a score after a day, to the hour.
    const dayAgo = new Date(Math.floor(now.getTime() / HOUR_MS) * HOUR_MS - DAY_MS).toISOString();
    const [from, to] = [dayAgo > switchOn.date ? dayAgo : switchOn.date, now.toISOString()];
    const includes = (entry: ScoreEntry): boolean =>
      entry.date >= from && entry.date <= to && !earlier.has(keyOf(entry));
    return { key: from, includes, isByCalendar: false };
  }

  return (now) => {
    if (firstRightDay === undefined && !clock.isRight()) return sinceSwitchOn((lastWrongTime = now));
    const day = calendarDay(now);
    firstRightDay ??= day.key;
    if (day.key !== firstRightDay) return day;
    // What was played before the network came has the wrong date, and is still today's.
    const before = sinceSwitchOn(lastWrongTime);
    return {
      ...day,
      includes: (entry) => day.includes(entry) || before.includes(entry),
      isByCalendar: false,
    };
  };
}
