import { GAMES } from '../../apps/index.ts';
import type { CatalogueEntry } from '../state/catalogue.ts';
import { type AnyGameModule, loadedGameOf } from './kit-game.ts';

const LOADERS = import.meta.glob<AnyGameModule>('../../apps/*/view/*.game.tsx', { import: 'default' });

/** The catalogue's entries for the games in `apps/`. Each one's code is fetched on demand. */
export function builtInGames(): CatalogueEntry[] {
  return GAMES.map((listing) => ({
    ...listing,
    async load() {
      const load = Object.entries(LOADERS).find(([path]) => path.endsWith(`/${listing.id}.game.tsx`))?.[1];
      if (!load) throw new Error(`There is no apps/*/view/${listing.id}.game.tsx.`);
      return loadedGameOf(await load());
    },
  }));
}
