// The page's copy of a game's storage. It outlives the frame, and goes to the host's disk as it changes.
import { createStorageArea, type StorageArea } from '../../../electron/ipc/game-storage.ts';
import type { AreaName, FromFrame, Opening } from '../../frame/protocol.ts';
import type { SendRequest } from '../../platform/requests.ts';

/** A change is on its way to the disk almost at once. A game that never stops writing must not wear out the card. */
const STORE_AFTER_MS = { first: 50, later: 1000 };

export interface KeptStorage {
  areas: Record<AreaName, StorageArea>;
  contents(): Opening['storage'];
  apply(message: Extract<FromFrame, { type: 'storage' }>): void;
  /** Sends whatever has not been sent. */
  flush(): void;
}

/** Unless it `isKept`, it starts empty and is never stored. */
export async function loadStorage(request: SendRequest, game: string, isKept: boolean): Promise<KeptStorage> {
  const { items = [] } = isKept ? await request({ type: 'loadGameStorage', game }) : {};
  const areas = { local: createStorageArea(items), session: createStorageArea([]) };
  let isChanged = false;
  let isWaiting = false;

  async function flush(): Promise<void> {
    if (!isChanged) return;
    isChanged = false;
    await request({ type: 'storeGameStorage', game, items: [...areas.local.items] });
  }

  /** Waits for each answer, so that nothing piles up while the host is away. */
  function storeAfter(delayMs: number): void {
    isWaiting = true;
    setTimeout(() => {
      isWaiting = isChanged;
      if (isChanged) void flush().then(() => storeAfter(STORE_AFTER_MS.later));
    }, delayMs);
  }

  return {
    areas,
    contents: () => ({ local: [...areas.local.items], session: [...areas.session.items] }),
    apply({ area, changes }) {
      // What shrinks goes first, to make the room that the game had when it wrote the rest.
      const grows = ([key, value]: (typeof changes)[number]): boolean =>
        (value?.length ?? -1) > (areas[area].items.get(key)?.length ?? -1);
      for (const [key, value] of [...changes.filter((change) => !grows(change)), ...changes.filter(grows)])
        areas[area].set(key, value);
      if (area !== 'local' || !isKept) return;
      isChanged = true;
      if (!isWaiting) storeAfter(STORE_AFTER_MS.first);
    },
    flush: () => void flush(),
  };
}
