// Every result of the box, as the files of one folder.
import { setImmediate as pause } from 'node:timers/promises';
import type { Translator } from '../../../apps/kit/translator.ts';
import type { Results } from '../../ipc/event.ts';
import type { Files } from '../parcel.ts';
import { matchesCsv, scoresCsv, standingsCsv } from './csv.ts';
import { resultsPage } from './page.ts';
import { type Titles, tournamentsOf, withGameTitles } from './standings.ts';
import { loadStyle } from './style.ts';

const MOST_NAME_CHARACTERS = 32;

/** ASCII alone, which is all that a Pi's boot partition is mounted for. It may come out empty. */
export function plainFileName(name: string): string {
  return name
    .replaceAll('ß', 'ss')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^A-Za-z0-9]+/g, '-')
    .slice(0, MOST_NAME_CHARACTERS)
    .replace(/^-|-$/g, '');
}

/** An event keeps its number from one save to the next, which also parts two of one name. */
export async function resultFiles(
  all: Results[],
  translator: Translator,
  now = new Date(),
  titles: Titles = new Map(),
): Promise<Files> {
  const style = await loadStyle();
  const pageTranslator = withGameTitles(translator, titles);
  const events = all.filter(({ event }) => event).reverse();
  const files: Files = {};
  for (const results of all) {
    const { event } = results;
    const parts = event ? ['event', events.indexOf(results) + 1, plainFileName(event.name)] : ['everyday'];
    const name = parts.filter(Boolean).join('-');
    files[`${name}.csv`] = Buffer.from(scoresCsv(results, translator));
    await pause();
    files[`${name}.html`] = Buffer.from(resultsPage(results, style, now, pageTranslator));
    for (const [index, tournament] of tournamentsOf(results).entries()) {
      const start = `${name}-tournament-${index + 1}`;
      files[`${start}-standings.csv`] = Buffer.from(standingsCsv(results, tournament, translator));
      files[`${start}-matches.csv`] = Buffer.from(matchesCsv(results, tournament, translator));
    }
    await pause();
  }
  return files;
}
