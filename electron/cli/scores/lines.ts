// Splits a CSV text into cells, within limits that keep a broken file from taking the box's time or memory.
import { CsvError, parse } from 'csv-parse/sync';

const MAX_ROW_CHARACTERS = 64 * 1024;
/** More than a file of the largest size can hold as exported scores. */
const MAX_ROWS = 400_000;
const MAX_CELLS = 4_000_000;
const TOO_LONG = `the row is longer than ${MAX_ROW_CHARACTERS} characters`;

export interface Line {
  line: number;
  cells: string[];
}

function count(text: string, pattern: RegExp, most: number): number {
  let found = 0;
  while (found <= most && pattern.test(text)) found++;
  return found;
}

/** Empties the rows that hold only delimiters, which are slow to parse. Throws if the text is past a limit. */
export function withinLimits(text: string): string {
  const longAt = text.search(new RegExp(`(?<![^\\n])[^\\n]{${MAX_ROW_CHARACTERS + 1}}`));
  if (longAt >= 0) throw new Error(`line ${count(text.slice(0, longAt), /\n/g, Infinity) + 1}: ${TOO_LONG}`);
  const kept = text.replace(/^[ \t,;|]+$/gm, '');
  if (count(kept, /[^\n]+/g, MAX_ROWS) > MAX_ROWS) throw new Error(`it has more than ${MAX_ROWS} rows`);
  if (count(kept, /[\t,;|]/g, MAX_CELLS) > MAX_CELLS) throw new Error(`it has more than ${MAX_CELLS} cells`);
  return kept;
}

/** The rows that hold anything. With `lineCount`, a broken row ends the list and is no error. */
export function splitLines(text: string, delimiter: string, lineCount?: number): Line[] {
  const lines: Line[] = [];
  let ended = { lines: 0, empty_lines: 0 };
  const nextLine = (emptyLines: number): number => ended.lines + 1 + emptyLines - ended.empty_lines;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: true,
      max_record_size: MAX_ROW_CHARACTERS,
      to_line: lineCount,
      on_record(record: string[], info) {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) lines.push({ line: nextLine(info.empty_lines), cells });
        ended = info;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (lineCount !== undefined) return lines;
    const cause = error.code === 'CSV_MAX_RECORD_SIZE' ? TOO_LONG : 'a quote is never closed';
    throw new Error(`line ${nextLine(Number(error.empty_lines))}: ${cause}`, { cause: error });
  }
  return lines;
}
