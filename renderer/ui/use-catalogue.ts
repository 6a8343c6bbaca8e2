import { useShallow } from 'zustand/react/shallow';
import { type CatalogueEntry, entryOf } from '../state/catalogue.ts';
import { gamesOffered } from '../state/store.ts';
import { useKioskState } from './context.ts';

export function useListing(gameId: string): CatalogueEntry {
  return useKioskState(({ catalogue }) => entryOf(catalogue, gameId));
}

export function useShownGames(): readonly CatalogueEntry[] {
  return useKioskState(useShallow(gamesOffered));
}
