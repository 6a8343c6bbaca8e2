import { useShallow } from 'zustand/react/shallow';
import { type CatalogueEntry, entryOf, shownGames } from '../state/catalogue.ts';
import { useKioskState } from './context.ts';

export function useListing(gameId: string): CatalogueEntry {
  return useKioskState(({ catalogue }) => entryOf(catalogue, gameId));
}

export function useShownGames(): readonly CatalogueEntry[] {
  return useKioskState(useShallow(({ catalogue, settings }) => shownGames(catalogue, settings.hiddenGames)));
}
