// Finds the table in a CSV file: its delimiter, its header, and the rows that are meant as scores.
import { CsvError, parse } from 'csv-parse/sync';
import { CSV_COLUMNS } from '../../storage/score-csv.ts';
import { gameNamed, plainName } from './cells.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 50;
const MAX_ROW_CHARACTERS = 64 * 1024;
/** A comment, Excel's delimiter hint or a Markdown fence; not a cell that failed, such as `#REF!` or `###`. */
const REMARK = /^(#(?![A-Z/0]+[!?]?$|#+$)|sep=|```)/;

type Column = (typeof CSV_COLUMNS)[number];

const HEADINGS: Record<Column, string[]> = {
  game: ['game', 'gameid', 'gamename'],
  initials: ['initials', 'playerinitials', 'player', 'name'],
  score: ['score', 'highscore', 'points'],
  date: ['date', 'datetime', 'dateutc', 'timestamp', 'when'],
};

interface Line {
  line: number;
  cells: string[];
}

export type TableRow = Record<Column, string> & {
  line: number;
  /** Whether cells run on past the header, as when a number's comma is not quoted. */
  overflows: boolean;
};

export interface Table {
  delimiter: string;
  rows: TableRow[];
}

function splitLines(text: string, delimiter: string, lineCount?: number): Line[] {
  const lines: Line[] = [];
  let ended = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: MAX_ROW_CHARACTERS,
      to_line: lineCount,
      on_record(record: string[], info) {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) lines.push({ line: ended + 1, cells });
        ended = info.lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (lineCount !== undefined) return lines;
    const tooLong = error.code === 'CSV_MAX_RECORD_SIZE';
    const cause = tooLong
      ? `the row is longer than ${MAX_ROW_CHARACTERS} characters`
      : 'a quote is never closed';
    throw new Error(`line ${ended + 1}: ${cause}`, { cause: error });
  }
  return lines;
}

/** Where each of `CSV_COLUMNS` stands if this line is a header; -1 for one that it lacks. */
function placesIn({ cells }: Line): number[] {
  const names = cells.map(plainName);
  return CSV_COLUMNS.map(
    (column) => HEADINGS[column].map((name) => names.indexOf(name)).find((at) => at >= 0) ?? -1,
  );
}

function isHeader(line: Line): boolean {
  return !placesIn(line).includes(-1);
}

/** A file with no header is read in the order that `export` writes. */
function findHeader(text: string): { delimiter: string; header: Line } {
  const openings = DELIMITERS.map((delimiter) => ({
    delimiter,
    lines: splitLines(text, delimiter, HEADER_WITHIN_LINES),
  }));
  for (const { delimiter, lines } of openings) {
    const header = lines.find(isHeader);
    if (header) return { delimiter, header };
  }
  for (const { delimiter, lines } of openings) {
    const partial = lines.find((line) => placesIn(line).filter((at) => at >= 0).length >= 2);
    const lacking = partial && CSV_COLUMNS.filter((_, at) => placesIn(partial)[at] === -1);
    if (lacking)
      throw new Error(`line ${partial.line}: the header has no column named ${lacking.join(' or ')}`);
    if (lines.some(({ cells }) => cells.length >= CSV_COLUMNS.length && gameNamed(cells[0] ?? ''))) {
      return { delimiter, header: { line: 0, cells: [...CSV_COLUMNS] } };
    }
  }
  throw new Error(`found no header naming the columns ${CSV_COLUMNS.join(', ')}`);
}

export function readTable(text: string): Table {
  if (text.includes('\0')) throw new Error('it is not text; in the spreadsheet, save it as CSV');
  const { delimiter, header } = findHeader(text);
  const names = header.cells.map(plainName);
  const places = placesIn(header);
  const twice = places
    .map((at) => names[at] ?? '')
    .find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) throw new Error(`line ${header.line}: the header has two columns named ${twice}`);
  const timeAt = names.indexOf('time');

  const rows = splitLines(text, delimiter).flatMap((line): TableRow[] => {
    const { cells } = line;
    // Two exports joined end to end repeat the header.
    if (cells.every((cell, at) => plainName(cell) === (names[at] ?? '')) && isHeader(line)) return [];
    const [game = '', initials = '', score = '', day = ''] = places.map((at) => cells[at] ?? '');
    const date = `${day} ${cells[timeAt] ?? ''}`.trim();
    const isTitleOrRemark = line.line < header.line || REMARK.test(cells[0] ?? '');
    const looksLikeScore = gameNamed(game) && /\d/.test(score);
    if (isTitleOrRemark && !looksLikeScore) return [];
    return [
      { line: line.line, game, initials, score, date, overflows: cells.slice(names.length).some(Boolean) },
    ];
  });
  return { delimiter, rows };
}
