// The printable page: standings, then certificates. It has no script, and loads nothing.
import type { Text } from '../../../apps/kit/text.ts';
import type { Results } from '../../ipc/event.ts';
import { LOGO, sharedArt } from './art.ts';
import { type Award, awardsOf, certificate } from './certificates.ts';
import { type Content, type Markup, markup } from './markup.ts';
import { boardsOf, type PageTranslator, tournamentsOf } from './standings.ts';
import { boardTable, tournamentTables } from './tables.ts';
import { words } from './words.ts';

/** Of each game. Every child at an event looks for their own row, but the everyday boards hold years. */
const MOST_ROWS = { event: 2000, everyday: 100 };

export function resultsPage(results: Results, style: Markup, now: Date, translator: PageTranslator): string {
  const { say, date, number, language } = translator;
  const { event } = results;
  const title = event?.name ?? say(words('everyday'));
  const { podium, prizes } = awardsOf(results, translator);
  const tables = [
    ...tournamentsOf(results).map((tournament) => tournamentTables(tournament, translator)),
    ...boardsOf(results).map((board) =>
      boardTable(board, MOST_ROWS[event ? 'event' : 'everyday'], translator),
    ),
  ];
  const saved = say(words('saved', { date: date(now) }));

  const choice = (id: string, label: Text): Markup =>
    markup`<input type="checkbox" id="${id}" checked><label for="${id}">${say(label)}</label>\n`;
  const certificates = (id: string, awards: Award[]): Content =>
    awards.length > 0 &&
    markup`<div class="${id}">${awards.map((award) => certificate(award, title, translator))}</div>`;

  return markup`<!doctype html>
<html lang="${language.tag}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
<title>${title}</title>
<style>${style}</style>
</head>
<body>
${sharedArt()}
<p class="choose">${say(words('print'))}</p>
${choice('standings', words('print.standings'))}
${podium.length > 0 && choice('podium', words('print.podium', { amount: number(podium.length) }))}
${prizes.length > 0 && choice('prizes', words('print.prizes', { amount: number(prizes.length) }))}
<div class="standings">
<header><div><h1>${title}</h1><p>${event ? date(new Date(event.started)) : saved}</p></div>${LOGO}</header>
${tables.length > 0 ? tables : markup`<p class="remark">${say(words('empty'))}</p>`}
</div>
${certificates('podium', podium)}
${certificates('prizes', prizes)}
</body>
</html>
`.source;
}
