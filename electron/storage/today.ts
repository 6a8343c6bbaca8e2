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
  /** How often the operator has changed the time or the zone. */
  changes?(): number;
  /** While this holds, the time may be the old one or the new. */
  isChanging?(): boolean;
}

export interface Day {
  /** Changes whenever an old entry's answer may have. */
  key: string;
  includes(entry: ScoreEntry): boolean;
  /** Whether an entry's date alone gives the answer. */
  isByCalendar: boolean;
}

interface SwitchOn {
  /** When the power came on, or the clock was last changed. */
  date: string;
  /** The clock may restart from an earlier time, so old scores can be dated later than `date`. These are they. */
  earlier: string[];
  /** What was played before the clock was put right has the wrong date, and is still part of this day. */
  carried?: { day: string; spans: Span[] };
}

/** From and to, as ISO dates. */
type Span = [string, string];

/** A saved game that is played on keeps its id, but its date changes. */
const keyOf = ({ id, date }: ScoreEntry): string => `${id} ${date}`;

export function calendarDay(now: Date): Day {
  return { key: now.toDateString(), includes: isOnDayOf(now), isByCalendar: true };
}

const fileIn = (runFolder: string): string => join(runFolder, 'switch-on.json');

function keep(switchOn: SwitchOn, runFolder: string | undefined): SwitchOn {
  try {
    if (runFolder) writeFileSync(fileIn(runFolder), JSON.stringify(switchOn));
  } catch {
    // A restart of the kiosk then begins a new day.
  }
  return switchOn;
}

function noteSwitchOn(boards: Scores, now: Date, runFolder: string | undefined): SwitchOn {
  try {
    if (runFolder) return JSON.parse(readFileSync(fileIn(runFolder), 'utf8')) as SwitchOn;
  } catch {
    // The first start since the power came on.
  }
  const date = now.toISOString();
  const later = Object.values(boards).flatMap((board) => board.filter((entry) => entry.date >= date));
  return keep({ date, earlier: later.map(keyOf) }, runFolder);
}

/** Call it with the stored boards before any new score. The result gives the day as it stands at `now`. */
export function followToday(boards: Scores, startedAt: Date, clock?: Clock): (now: Date) => Day {
  if (!clock) return calendarDay;
  let switchOn = noteSwitchOn(boards, startedAt, clock.runFolder);
  const earlier = new Set(switchOn.earlier);
  let last = { time: startedAt, isRight: clock.isRight(), changes: clock.changes?.() };

  function spanUntil(now: Date, isRight: boolean): Span {
    // A box that is never switched off forgets a score after a day, to the hour.
    const dayAgo = Math.floor(now.getTime() / HOUR_MS) * HOUR_MS - DAY_MS;
    const from = new Date(isRight ? new Date(now).setHours(0, 0, 0, 0) : dayAgo).toISOString();
    return [from > switchOn.date ? from : switchOn.date, now.toISOString()];
  }

  const carriedTo = (now: Date): Span[] =>
    switchOn.carried?.day === calendarDay(now).key ? switchOn.carried.spans : [];

  const isIn = (spans: Span[], entry: ScoreEntry): boolean =>
    spans.some(([from, to]) => entry.date >= from && entry.date <= to) && !earlier.has(keyOf(entry));

  function advance(time: Date, { isRight, changes, runFolder }: Clock): void {
    const next = { time, isRight: last.isRight || isRight(), changes: changes?.() };
    if (next.isRight && (!last.isRight || next.changes !== last.changes)) {
      const carried = { day: calendarDay(time).key, spans: [...lastCarried, lastSpan] };
      switchOn = keep({ ...switchOn, date: time.toISOString(), carried }, runFolder);
    }
    last = next;
    // Worked out now, because after a change of zone that moment may fall on another day.
    [lastCarried, lastSpan] = [carriedTo(time), spanUntil(time, next.isRight)];
  }
  let [lastCarried, lastSpan] = [carriedTo(startedAt), spanUntil(startedAt, last.isRight)];

  return (now) => {
    if (!clock.isChanging?.()) advance(now, clock);
    const [spans, span] = [lastCarried, lastSpan];
    if (!last.isRight) return { key: span[0], includes: (entry) => isIn([span], entry), isByCalendar: false };
    const day = calendarDay(last.time);
    if (spans.length === 0) return day;
    return {
      key: `${day.key} ${spans.length}`,
      includes: (entry) => day.includes(entry) || isIn(spans, entry),
      isByCalendar: false,
    };
  };
}
