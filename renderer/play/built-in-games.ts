import { GAMES } from '../../apps/index.ts';
import type { CatalogueEntry } from '../state/catalogue.ts';
import { type AnyGameModule, loadedGameOf } from './kit-game.ts';

const LOADERS = import.meta.glob<AnyGameModule>('../../apps/*/view/*.game.tsx', { import: 'default' });
const PICTURES = import.meta.glob<string>('../../apps/*/view/*.{cover,mascot}.svg', {
  import: 'default',
  eager: true,
});

function fileEnding<File>(files: Record<string, File>, ending: string): File | undefined {
  return Object.entries(files).find(([path]) => path.endsWith(ending))?.[1];
}

/** The address of the character that a game lends to the menu. */
export const MASCOT = fileEnding(PICTURES, '.mascot.svg');

/** The catalogue's entries for the games in `apps/`. Each one's code is fetched on demand. */
export function builtInGames(): CatalogueEntry[] {
  return GAMES.map((listing) => {
    const shown = { ...listing, cover: fileEnding(PICTURES, `/${listing.id}.cover.svg`) };
    return {
      ...shown,
      async load() {
        const load = fileEnding(LOADERS, `/${listing.id}.game.tsx`);
        if (!load) throw new Error(`There is no apps/*/view/${listing.id}.game.tsx.`);
        return loadedGameOf(await load(), shown);
      },
    };
  });
}
