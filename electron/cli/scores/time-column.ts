// A column named Time may hold times of day, or how long each run took: 03:25 could be either.
import { hasClock, isClock } from './dates.ts';
import type { Table, TableRow } from './table.ts';

/** Nobody plays before six in the morning, but many runs take less than six minutes. */
const SMALL_HOURS = /^0?[0-5]:[\d:.,]+$/;

/** Gives each row's date, with its time of day if the Time column holds those. Says which it decided. */
export function dateReader(
  { headings, rows }: Table,
  note: (text: string) => void,
): (row: TableRow) => string {
  const wantsTime = ({ date, time }: TableRow): boolean => date !== '' && time !== '' && !hasClock(date);
  const times = headings.time ? rows.filter(wantsTime).map(({ time }) => time) : [];
  if (times.length === 0) return ({ date }) => date;
  if (headings.time === 'time') {
    if (times.some((time) => SMALL_HOURS.test(time) || !isClock(time))) {
      note(
        'The Time column looks like durations and was left out. If it holds times of day, name it "Time of day".',
      );
      return ({ date }) => date;
    }
    note('The Time column was read as times of day. If it holds durations, name it "Duration".');
  }
  return (row) => (wantsTime(row) ? `${row.date} ${row.time}` : row.date);
}
