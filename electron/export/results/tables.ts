// The standings on the printable page.
import type { Translator } from '../../../apps/kit/translator.ts';
import { isDecided } from '../../ipc/bracket.ts';
import type { Entrant, Tournament } from '../../ipc/tournament.ts';
import { dot, picture } from './art.ts';
import { type Content, type Markup, markup } from './markup.ts';
import { type Board, entrantRows, formatName, matchRows, type PageTranslator } from './standings.ts';
import { words } from './words.ts';

interface Column<Row> {
  heading: Parameters<typeof words>[0];
  cell(row: Row): Content;
  isFigure?: boolean;
}

/** A column with nothing in it is left out. An empty one at the end takes the width that is to spare. */
function table<Row>({ say }: Translator, rows: Row[], allColumns: Column<Row>[]): Markup {
  const columns = allColumns.filter(({ cell }) => rows.some((row) => cell(row) !== undefined));
  const kind = ({ isFigure }: Column<Row>): Content => isFigure && markup` class="figure"`;
  const headings = columns.map((column) => markup`<th${kind(column)}>${say(words(column.heading))}</th>`);
  const lines = rows.map(
    (row) =>
      markup`<tr>${columns.map((column) => markup`<td${kind(column)}>${column.cell(row)}</td>`)}<td></td></tr>\n`,
  );
  return markup`<table><thead><tr>${headings}<th></th></tr></thead><tbody>${lines}</tbody></table>`;
}

function player({ say }: Translator, who: Entrant | undefined): Content {
  if (!who) return undefined;
  return markup`${who.picture && picture(who.picture, say(words(`picture.${who.picture}`)))}<b>${who.initials}</b>`;
}

const figure = ({ number }: Translator, value: number | undefined): Content =>
  value === undefined ? undefined : number(value);

export function boardTable({ game, rows }: Board, mostRows: number, translator: PageTranslator): Markup {
  const { say, number } = translator;
  const shown = rows.slice(0, mostRows);
  const hidden = rows.length - shown.length;
  const when = new Intl.DateTimeFormat(translator.language.locale ?? translator.language.tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const lines = table(translator, shown, [
    { heading: 'place', cell: ({ place }) => number(place), isFigure: true },
    { heading: 'player', cell: (row) => player(translator, row) },
    { heading: 'number', cell: (row) => row.number, isFigure: true },
    { heading: 'score', cell: ({ score }) => markup`<b>${number(score)}</b>`, isFigure: true },
    { heading: 'prize', cell: ({ prize }) => prize && [dot(prize), say(words(`prize.${prize}`))] },
    { heading: 'date', cell: (row) => when.format(new Date(row.date)) },
  ]);
  const count = say(words('results', { count: rows.length, amount: number(rows.length) }));
  return markup`<h2>${translator.gameTitle(game)} <small>${count}</small></h2>${lines}
${hidden > 0 && markup`<p class="remark">${say(words('more', { amount: number(hidden) }))}</p>`}`;
}

export function tournamentTables(tournament: Tournament, translator: PageTranslator): Markup {
  const { say } = translator;
  const standings = table(translator, entrantRows(tournament), [
    { heading: 'place', cell: ({ place }) => place, isFigure: true },
    { heading: 'player', cell: (row) => player(translator, row) },
    { heading: 'number', cell: ({ number }) => number, isFigure: true },
    { heading: 'best', cell: ({ best }) => figure(translator, best), isFigure: true },
    { heading: 'note', cell: ({ note }) => note && say(note) },
  ]);
  const matches = table(translator, matchRows(tournament), [
    {
      heading: tournament.format === 'knockout' ? 'round' : 'try',
      cell: ({ round }) => round,
      isFigure: true,
    },
    { heading: 'player', cell: ({ players }) => player(translator, players[0]) },
    { heading: 'opponent', cell: ({ players }) => player(translator, players[1]) },
    { heading: 'winner', cell: ({ winner }) => player(translator, winner) },
    { heading: 'score', cell: ({ score }) => figure(translator, score), isFigure: true },
    { heading: 'note', cell: ({ note }) => note && say(note) },
  ]);
  return markup`<h2>${translator.gameTitle(tournament.game)} <small>${say(formatName(tournament))}</small></h2>
${!isDecided(tournament) && markup`<p class="remark">${say(words('undecided'))}</p>`}
${standings}<h3>${say(words('matches'))}</h3>${matches}`;
}
