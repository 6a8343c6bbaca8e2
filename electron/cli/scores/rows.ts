import { messageOf } from '../../system/errors.ts';
import { quoted, readGame, readInitials, readScore } from './cells.ts';
import type { DateOrder } from './date-order.ts';
import { type DateReading, ordersFitting, readingsOf } from './dates.ts';
import { readTable } from './table.ts';

const NAMED_PROBLEMS = 10;

export interface ScoreRow extends Pick<DateReading, 'moment' | 'momentIfUtc'> {
  line: number;
  game: string;
  initials: string;
  score: number;
}

function settleDate(cell: string, readings: DateReading[], fitting: DateOrder[]): DateReading {
  const likely = readings.filter(({ order }) => !order || fitting.length === 0 || fitting.includes(order));
  const [first] = likely;
  if (!first) throw new Error(`the date ${quoted(cell)} is not a date such as 2026-12-25 14:30`);
  if (likely.every(({ moment }) => moment === first.moment)) return first;
  const choices = likely.map(
    ({ order, momentIfUtc }) =>
      `--date-order ${order} for ${new Date(momentIfUtc).toISOString().slice(0, 10)}`,
  );
  throw new Error(`the date ${quoted(cell)} is ambiguous; add ${choices.join(', or ')}`);
}

/** Every score in a CSV text. If any row is bad or ambiguous it throws instead, naming each by its line. */
export function readScoreRows(text: string, dateOrder?: DateOrder): ScoreRow[] {
  const { delimiter, rows } = readTable(text);
  const dates = rows.map(({ date }) => readingsOf(date, dateOrder));
  const fitting = ordersFitting(dates);
  const scores: ScoreRow[] = [];
  const problems: string[] = [];
  for (const [at, row] of rows.entries()) {
    try {
      if (row.overflows)
        throw new Error(`it has more cells than the header; quote any that holds ${quoted(delimiter)}`);
      const [game, initials, score] = [
        readGame(row.game),
        readInitials(row.initials),
        readScore(row.score, delimiter),
      ];
      const { moment, momentIfUtc } = settleDate(row.date, dates[at] ?? [], fitting);
      scores.push({ line: row.line, game, initials, score, moment, momentIfUtc });
    } catch (error) {
      problems.push(`line ${row.line}: ${messageOf(error)}`);
    }
  }
  if (problems.length === 0) return scores;
  const unnamed = problems.length - NAMED_PROBLEMS;
  const more = unnamed > 0 ? [`and ${unnamed} more`] : [];
  throw new Error([...problems.slice(0, NAMED_PROBLEMS), ...more].join('\n  '));
}
