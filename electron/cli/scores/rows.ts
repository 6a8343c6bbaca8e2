import { messageOf } from '../../system/errors.ts';
import { quoted, readInitials, readScore, shortenName } from './cells.ts';
import type { DateOrder } from './date-order.ts';
import { type DateReading, ordersFitting, readingsOf } from './dates.ts';
import { gameNames, type GameOptions } from './games.ts';
import { isSummary } from './summary-rows.ts';
import { readTable } from './table.ts';
import { dateReader } from './time-column.ts';

const NAMED_LINES = 10;
/** A file with so many bad rows is no table of scores, and reading on would only take time. */
const MOST_PROBLEMS = 1000;

export interface ScoreRow extends Pick<DateReading, 'moment' | 'momentIfUtc'> {
  line: number;
  game: string;
  initials: string;
  score: number;
  /** The row has no date, so its moment is that of the import. */
  isUndated?: boolean;
}

export interface ReadOptions extends GameOptions {
  now?: Date;
  /** Hears each sentence about rows that were skipped, or not taken as they stand. */
  note?(text: string): void;
}

export function namedLines(lines: readonly (number | string)[]): string {
  const more = lines.length > NAMED_LINES ? ` and ${lines.length - NAMED_LINES} more` : '';
  return `line ${lines.slice(0, NAMED_LINES).join(', line ')}${more}`;
}

function settleDate(cell: string, readings: DateReading[], fitting: DateOrder[]): DateReading {
  const likely = readings.filter(({ order }) => !order || fitting.length === 0 || fitting.includes(order));
  const [first] = likely;
  if (!first)
    throw new Error(
      `the date ${quoted(cell)} is not a date such as 2026-12-25 14:30 or 2026-12-25 14:30 -06:00`,
    );
  if (likely.every(({ moment }) => moment === first.moment)) return first;
  const choices = likely.map(
    ({ order, momentIfUtc }) =>
      `--date-order ${order} for ${new Date(momentIfUtc).toISOString().slice(0, 10)}`,
  );
  throw new Error(`the date ${quoted(cell)} is ambiguous; add ${choices.join(', or ')}`);
}

function refusal(problems: string[]): Error {
  const unnamed = problems.length - NAMED_LINES;
  const more = `and ${problems.length < MOST_PROBLEMS ? unnamed : 'many'} more`;
  return new Error([...problems.slice(0, NAMED_LINES), ...(unnamed > 0 ? [more] : [])].join('\n  '));
}

/** Every score in a CSV text. If any row is bad or ambiguous it throws instead, naming each by its line. */
export function readScoreRows(text: string, dateOrder?: DateOrder, options: ReadOptions = {}): ScoreRow[] {
  const { now = new Date(), note = () => undefined } = options;
  const games = gameNames(options);
  const table = readTable(text, games);
  const { delimiter, headings } = table;
  const isChosen = (cell: string): boolean =>
    !games.chosen || cell === '' || (games.find(cell) ?? cell.toLowerCase()) === games.chosen;
  const rows = table.rows.filter(({ game }) => isChosen(game));
  const dateOf = dateReader({ ...table, rows }, note);
  const dates = rows.map((row) => readingsOf(dateOf(row), dateOrder));
  const fitting = ordersFitting(dates);
  const holdsNames = !headings.initials?.endsWith('initials');
  const undated = { moment: now.getTime(), momentIfUtc: now.getTime(), isUndated: true };

  const scores: ScoreRow[] = [];
  const [problems, skipped, shortened]: [string[], string[], string[]] = [[], [], []];
  let sum = 0;
  for (const [at, row] of rows.entries()) {
    const { line } = row;
    try {
      if (isSummary(row, games, scores.length >= 2 ? sum : undefined)) {
        skipped.push(`${line} (${quoted(row.cells.find(Boolean) ?? '')})`);
        continue;
      }
      if (row.overflows)
        throw new Error(`it has more cells than the header; quote any that holds ${quoted(delimiter)}`);
      const game = games.chosen ?? games.read(row.game);
      const short = holdsNames ? shortenName(row.initials) : undefined;
      if (short) shortened.push(`${line} (${quoted(row.initials)} is ${short})`);
      const initials = short ?? readInitials(row.initials);
      const score = readScore(row.score, delimiter);
      const when = row.date === '' ? undated : settleDate(dateOf(row), dates[at] ?? [], fitting);
      scores.push({ line, game, initials, score, ...when });
      sum += score;
    } catch (error) {
      if (problems.push(`line ${line}: ${messageOf(error)}`) === MOST_PROBLEMS) break;
    }
  }
  if (problems.length > 0) throw refusal(problems);

  const otherGames = table.rows.filter(({ game }) => !isChosen(game)).map(({ line }) => line);
  if (otherGames.length > 0) note(`Left out what is not ${games.chosen}: ${namedLines(otherGames)}.`);
  if (skipped.length > 0) note(`Skipped totals and notes: ${namedLines(skipped)}.`);
  if (shortened.length > 0) note(`Shortened names to initials: ${namedLines(shortened)}.`);
  return scores;
}
