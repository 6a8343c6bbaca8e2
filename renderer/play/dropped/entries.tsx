// Keeps the catalogue in step with the dropped-in games that the host has found.
import { type DroppedGame, gameFileUrl } from '../../../electron/ipc/dropped-games.ts';
import type { CatalogueEntry, LoadedGame } from '../../state/catalogue.ts';
import type { Services } from '../../state/services.ts';
import { colourFor, madeCover } from './made-cover.ts';
import { Poster } from './Poster.tsx';
import { words } from './words.ts';

function entryFor(services: Services, game: DroppedGame): CatalogueEntry {
  const { id, title, colour = colourFor(id) } = game;
  const made = madeCover(id, colour);
  const cover = game.cover === undefined ? made : `${gameFileUrl(game, game.cover)}?v=${game.version}`;
  return {
    id,
    title,
    colour,
    cover,
    tagline: game.tagline ?? words('tagline'),
    poster: <Poster key={cover} cover={cover} madeCover={made} />,
    async load(): Promise<LoadedGame> {
      const { startFrameGame } = await import('./frame-game.tsx');
      return {
        choices: [],
        start: ({ seed }, cabinet) => startFrameGame(services, game, seed, cabinet),
        demo: () => ({ view: null, tick: () => true }),
      };
    },
  };
}

/** They follow the built-in games. One whose files have changed is loaded afresh, at its next start. */
export function followDroppedGames(services: Services): void {
  const { store } = services;
  const builtIn = store.getState().catalogue;
  /** By all that the host says of the game, so that an entry which has not changed is not drawn again. */
  let entries = new Map<string, CatalogueEntry>();

  store.subscribe(({ dropped, loadedGames }, before) => {
    if (dropped === before.dropped) return;
    const known = entries;
    entries = new Map(
      dropped.games.map((game) => {
        const key = JSON.stringify(game);
        return [key, known.get(key) ?? entryFor(services, game)];
      }),
    );
    const stale = [...known].filter(([key]) => !entries.has(key)).map(([, { id }]) => id);
    store.setState({
      catalogue: [...builtIn, ...entries.values()],
      loadedGames: Object.fromEntries(Object.entries(loadedGames).filter(([id]) => !stale.includes(id))),
    });
  });
}
