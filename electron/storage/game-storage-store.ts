// Each dropped-in game's localStorage, in two copies like everything else that must outlive a power cut.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { storedItemsSchema } from '../ipc/game-requests.ts';
import { STORAGE_QUOTA_BYTES, type StoredItems } from '../ipc/game-storage.ts';
import type { StoreContext } from './context.ts';
import { copiesOf } from './stored-file.ts';
import { openValueStore, type ValueStore } from './value-store.ts';

export const GAME_STORAGE_FOLDER = 'game-storage';
const ENVELOPE_BYTES = 1024;

export interface GameStorageStore {
  load(game: string): Promise<StoredItems>;
  /** Resolves to whether it is on disk. */
  store(game: string, items: StoredItems): Promise<boolean>;
}

/** An id that would not do as a file's name on every disk, or that could pass for another's copy, is hashed. */
function fileNameOf(game: string): string {
  return /^[a-z0-9_-]+$/.test(game) ? `game-${game}` : createHash('sha256').update(game).digest('hex');
}

export function openGameStorageStore(context: StoreContext): GameStorageStore {
  const opened = new Map<string, Promise<ValueStore<StoredItems>>>();

  function open(game: string): Promise<ValueStore<StoredItems>> {
    const known = opened.get(game);
    if (known) return known;
    const store = openValueStore(context, {
      paths: copiesOf(join(context.folder, GAME_STORAGE_FOLDER), fileNameOf(game), 2),
      schema: storedItemsSchema,
      maxBytes: STORAGE_QUOTA_BYTES + ENVELOPE_BYTES,
    });
    const loading = store.load().then(() => store);
    opened.set(game, loading);
    return loading;
  }

  return {
    load: async (game) => (await open(game)).get() ?? [],
    store: async (game, items) => (await open(game)).set(items),
  };
}
