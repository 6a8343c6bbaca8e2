// Spreadsheets that Excel and LibreOffice open with a double click, in the countries of the box's language.
import { stringify } from 'csv-stringify/sync';
import { GAMES } from '../../../apps/index.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { Translator } from '../../../apps/kit/translator.ts';
import type { Results } from '../../ipc/event.ts';
import type { Entrant, Tournament } from '../../ipc/tournament.ts';
import { NO_INITIALS } from '../../storage/boards.ts';
import { localDate } from '../local-date.ts';
import { boardsOf, entrantRows, matchRows } from './standings.ts';
import { words } from './words.ts';

type Cell = string | number | undefined;

const JUST_WORDS = /^[\p{L}?*][\p{L}\p{M}?* ]*$/u;
const SPECIAL_WORDS =
  /^(true|false|wahr|falsch|vrai|faux|verdadero|falso|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)$/i;

/**
 * A CSV has no types, and quotes do not stop `007` becoming 7 or `=1+1` being run. A formula that is nothing but a
 * text, `="007"`, does. It is broken after a separator, in case the file is split at the wrong one.
 */
export function asText(text: string): string {
  const line = text.replace(/\p{Cc}/gu, ' ');
  if (JUST_WORDS.test(line) && !SPECIAL_WORDS.test(line)) return line;
  return `="${line.replaceAll('"', '""').replace(/[,;](?=[\s"]*[=+\-@])/g, '$&"&"')}"`;
}

/** Where the comma is the decimal mark, a spreadsheet expects semicolons. */
function toCsv({ number }: Translator, rows: Cell[][]): string {
  const delimiter = number(0.5, 1).includes(',') ? ';' : ',';
  return stringify(rows, { bom: true, delimiter, record_delimiter: 'windows' });
}

const gameCell = (game: string): string => (GAMES.some(({ id }) => id === game) ? game : asText(game));
const eventCell = ({ event }: Results): Cell => event && asText(event.name);

/** The four headings that `tiltbox scores import` looks for stay in English. It takes blocked initials as unsigned. */
export function scoresCsv(results: Results, translator: Translator): string {
  const say = (key: Parameters<typeof words>[0]): string => translator.say(words(key));
  const rows = boardsOf(results).flatMap(({ game, rows: entries }) =>
    entries.map(({ place, number, initials, picture, score, prize, date }) => [
      gameCell(game),
      place,
      number,
      asText(initials.includes('*') ? NO_INITIALS : initials),
      picture && say(`picture.${picture}`),
      score,
      prize && say(`prize.${prize}`),
      localDate(new Date(date)),
      eventCell(results),
    ]),
  );
  const header = [
    'game',
    say('place'),
    say('number'),
    'initials',
    say('picture'),
    'score',
    say('prize'),
    'date',
  ];
  return toCsv(translator, [[...header, say('event')], ...rows]);
}

function entrantCell({ say }: Translator, entrant: Entrant | undefined): Cell {
  if (!entrant) return undefined;
  const { initials, picture } = entrant;
  return asText(picture ? `${say(words(`picture.${picture}`))} ${initials}` : initials);
}

/** Each row ends with what it is a row of, so that several files can be joined. */
function tournamentCsv(
  results: Results,
  tournament: Tournament,
  translator: Translator,
  header: Text[],
  rows: Cell[][],
): string {
  const about = [gameCell(tournament.game), localDate(new Date(tournament.started)), eventCell(results)];
  return toCsv(translator, [
    [...header, words('game'), words('date'), words('event')].map(translator.say),
    ...rows.map((row) => [...row, ...about]),
  ]);
}

export function standingsCsv(results: Results, tournament: Tournament, translator: Translator): string {
  const header = (['place', 'number', 'player', 'best', 'note'] as const).map((key) => words(key));
  const rows = entrantRows(tournament).map((row) => [
    row.place,
    row.number,
    entrantCell(translator, row),
    row.best,
    row.note && translator.say(row.note),
  ]);
  return tournamentCsv(results, tournament, translator, header, rows);
}

export function matchesCsv(results: Results, tournament: Tournament, translator: Translator): string {
  const isKnockout = tournament.format === 'knockout';
  const keys = isKnockout
    ? (['round', 'player', 'opponent', 'winner', 'note'] as const)
    : (['try', 'player', 'score', 'note'] as const);
  const rows = matchRows(tournament).map(({ round, players, winner, score, note }) => [
    round,
    ...players.map((player) => entrantCell(translator, player)),
    isKnockout ? entrantCell(translator, winner) : score,
    note && translator.say(note),
  ]);
  const header = keys.map((key) => words(key));
  return tournamentCsv(results, tournament, translator, header, rows);
}
