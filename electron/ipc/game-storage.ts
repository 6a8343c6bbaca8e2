// A dropped-in game's localStorage. The frame, the page and the host each hold it to the same quota.

export const STORAGE_QUOTA_BYTES = 512 * 1024;

export type StoredItems = [key: string, value: string][];

/** The size of an item as it is sent and stored, which is JSON in UTF-8. */
function bytesOf(key: string, value: string): number {
  const json = JSON.stringify([key, value]);
  let bytes = json.length + 1;
  for (let at = 0; at < json.length; at++) {
    const unit = json.charCodeAt(at);
    if (unit > 0x7f) bytes += unit > 0x7ff ? 2 : 1;
  }
  return bytes;
}

export function fitsQuota(items: StoredItems): boolean {
  return items.reduce((sum, [key, value]) => sum + bytesOf(key, value), 0) <= STORAGE_QUOTA_BYTES;
}

export interface StorageArea {
  items: ReadonlyMap<string, string>;
  /** Null removes the item. Returns false, and changes nothing, if the quota would be passed. */
  set(key: string, value: string | null): boolean;
}

export function createStorageArea(initial: StoredItems): StorageArea {
  const items = new Map<string, string>();
  const sizes = new Map<string, number>();
  let used = 0;

  function set(key: string, value: string | null): boolean {
    if (key.length + (value?.length ?? 0) > STORAGE_QUOTA_BYTES) return value === null;
    const size = value === null ? 0 : bytesOf(key, value);
    const total = used - (sizes.get(key) ?? 0) + size;
    if (total > STORAGE_QUOTA_BYTES) return false;
    used = total;
    if (value === null) {
      items.delete(key);
      sizes.delete(key);
    } else {
      items.set(key, value);
      sizes.set(key, size);
    }
    return true;
  }

  for (const [key, value] of initial) set(key, value);
  return { items, set };
}
