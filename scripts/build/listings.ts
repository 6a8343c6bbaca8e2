// Finds the mistakes in apps/index.ts that the page would otherwise meet only when somebody picks the game.
import { existsSync, readdirSync } from 'node:fs';
import { closest } from 'fastest-levenshtein';
import type { Listing } from '../../apps/kit/listing.ts';

const COLOURS: Record<Listing['colour'], true> = {
  sun: true,
  coral: true,
  sky: true,
  mint: true,
  lilac: true,
};
const ID = /^[a-z0-9][a-z0-9_-]{0,63}$/;
const VIEW_ENDING = '.game.tsx';

/** Every `apps/<folder>/view/<id>.game.tsx`. */
export function findViews(): string[] {
  return readdirSync('apps')
    .map((folder) => `apps/${folder}/view`)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(VIEW_ENDING));
}

const idOf = (view: string): string => view.slice(view.lastIndexOf('/') + 1, -VIEW_ENDING.length);

function idFault({ id, title }: Listing, games: readonly Listing[], views: string[]): string | undefined {
  if (typeof id !== 'string' || !ID.test(id)) {
    return `The id ${JSON.stringify(id)} of ${title} cannot be used. An id is up to 64 lower-case letters and digits, with - or _ between them.`;
  }
  const sharing = games.filter((game) => game.id === id);
  if (sharing.length > 1)
    return `The id "${id}" is used by ${sharing.map((game) => game.title).join(' and ')}. Each game needs its own.`;
  const own = views.filter((view) => idOf(view) === id);
  if (own.length > 1) return `The id "${id}" has more than one view: ${own.join(' and ')}. Rename one.`;
  if (own.length === 1) return undefined;
  const unlisted = views.filter((view) => !games.some((game) => game.id === idOf(view)));
  const missing = `The id "${id}" has no view: there is no apps/<folder>/view/${id}${VIEW_ENDING}.`;
  if (unlisted.length === 0) return missing;
  const nearest = closest(id, unlisted.map(idOf));
  return `${missing} Change the id to "${nearest}", or rename ${unlisted.find((view) => idOf(view) === nearest)}.`;
}

function colourFaults({ id, colour, duel }: Listing): string[] {
  return [colour, ...(duel?.sides ?? []).map((side) => side.colour)]
    .filter((each) => !Object.hasOwn(COLOURS, each))
    .map((each) => (each ? `"${id}" has the colour "${each}".` : `"${id}" has no colour.`))
    .map((fault) => `${fault} Choose from: ${Object.keys(COLOURS).join(', ')}.`);
}

/** A sentence for each mistake. The build checks no types, so a listing may hold anything. */
export function listingFaults(games: readonly Listing[], views: string[]): string[] {
  return [
    ...new Set(games.flatMap((game) => [idFault(game, games, views) ?? [], colourFaults(game)].flat())),
  ];
}
