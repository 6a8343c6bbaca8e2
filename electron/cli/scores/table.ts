// Finds the table in a CSV file: its delimiter, its header, and the rows that are meant as scores.
import { CSV_COLUMNS } from '../../storage/score-csv.ts';
import { plainName } from './cells.ts';
import type { GameNames } from './games.ts';
import { type Line, splitLines, withinLimits } from './lines.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 50;
/** A comment, Excel's delimiter hint or a Markdown fence; not a cell that failed, such as `#REF!` or `###`. */
const REMARK = /^(#(?![A-Z/0]+[!?]?$|#+$)|sep=|```)/;

const HEADINGS = {
  game: ['game', 'gameid', 'gamename'],
  initials: ['initials', 'playerinitials', 'player', 'name', 'playername'],
  score: ['score', 'highscore', 'points'],
  date: ['date', 'datetime', 'dateutc', 'timestamp', 'when', 'day', 'dateplayed', 'playedon', 'datum'],
  time: ['timeofday', 'time'],
};
type Column = keyof typeof HEADINGS;
const COLUMNS = Object.keys(HEADINGS) as Column[];

export type TableRow = Record<Column, string> &
  Line & {
    /** Whether cells run on past the header, as when a number's comma is not quoted. */
    overflows: boolean;
  };

export interface Table {
  delimiter: string;
  /** The plain name of each column that the file has. */
  headings: Partial<Record<Column, string>>;
  rows: TableRow[];
}

function headingsIn({ cells }: Line): Table['headings'] {
  const names = cells.map(plainName);
  return Object.fromEntries(
    COLUMNS.map((column) => [column, HEADINGS[column].find((name) => names.includes(name))]),
  );
}

const lackedBy = (line: Line): Column[] => CSV_COLUMNS.filter((column) => !headingsIn(line)[column]);
const isHeader = (line: Line): boolean => lackedBy(line).every((column) => ['game', 'date'].includes(column));

/** A file with no header is read in the order that `export` writes, less the game if that is chosen. */
function findHeader(text: string, games: GameNames): { delimiter: string; header: Line; opening: Line[] } {
  const tries = DELIMITERS.map((delimiter) => ({
    delimiter,
    opening: splitLines(text, delimiter, HEADER_WITHIN_LINES),
  }));
  for (const tried of tries) {
    const [header] = tried.opening.filter(isHeader).sort((a, b) => lackedBy(a).length - lackedBy(b).length);
    if (header) return { ...tried, header };
  }
  for (const tried of tries) {
    const partial = tried.opening.find((line) => lackedBy(line).length <= 2);
    const lacking = partial && lackedBy(partial).filter((column) => ['initials', 'score'].includes(column));
    if (lacking)
      throw new Error(`line ${partial.line}: the header has no column named ${lacking.join(' or ')}`);
    if (tried.opening.some(({ cells }) => cells.length >= CSV_COLUMNS.length && games.find(cells[0] ?? '')))
      return { ...tried, header: { line: 0, cells: [...CSV_COLUMNS] } };
  }
  const bare = tries.find(({ opening }) => opening.some(({ cells }) => /^\d+$/.test(cells[1] ?? '')));
  if (bare && games.chosen) return { ...bare, header: { line: 0, cells: ['name', 'score', 'date'] } };
  throw new Error(`found no header naming the columns ${CSV_COLUMNS.join(', ')}`);
}

export function readTable(whole: string, games: GameNames): Table {
  if (whole.includes('\0')) throw new Error('it is not text; in the spreadsheet, save it as CSV');
  const text = withinLimits(whole);
  const { delimiter, header, opening } = findHeader(text, games);
  const names = header.cells.map(plainName);
  const headings = headingsIn(header);
  if (!headings.game && !games.chosen)
    throw new Error(`line ${header.line}: the header has no column named game; name the game with --game`);
  const twice = Object.values(headings).find(
    (name) => name && names.indexOf(name) !== names.lastIndexOf(name),
  );
  if (twice) throw new Error(`line ${header.line}: the header has two columns named ${twice}`);
  const places = COLUMNS.map((column) => names.findIndex((name) => name === headings[column]));

  // The parser is slow on every row that is not as wide as its first, so it starts at the header.
  const above = opening.filter(({ line }) => line < header.line);
  const titles = new RegExp(`^([^\\n]*\\n){${Math.max(0, header.line - 1)}}`);
  const fromHeader = text.replace(titles, (title) => title.replace(/[^\n]/g, ''));
  const lines = [...above, ...splitLines(fromHeader, delimiter)];
  const rows = lines.flatMap((line): TableRow[] => {
    const { cells } = line;
    // Two exports joined end to end repeat the header.
    if (cells.every((cell, at) => plainName(cell) === (names[at] ?? '')) && isHeader(line)) return [];
    const [game = '', initials = '', score = '', date = '', time = ''] = places.map((at) => cells[at] ?? '');
    if (line.line < header.line || REMARK.test(cells[0] ?? '')) {
      const looksLikeScore = headings.game
        ? games.find(game) && /\d/.test(score)
        : /^\w{3},\d+$/.test(`${initials},${score}`);
      if (!looksLikeScore) return [];
    }
    return [
      {
        line: line.line,
        cells,
        game,
        initials,
        score,
        date,
        time,
        overflows: cells.slice(names.length).some(Boolean),
      },
    ];
  });
  return { delimiter, headings, rows };
}
