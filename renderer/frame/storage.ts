// A sandboxed page has no storage. These stand in for it, and tell the kiosk's page of each change.
import { createStorageArea, type StoredItems } from '../../electron/ipc/game-storage.ts';
import { paced, replace } from './native.ts';
import type { AreaName, Opening, Send } from './protocol.ts';

function createStorage(name: AreaName, initial: StoredItems, send: Send): Storage {
  const area = createStorageArea(initial);
  const changed = new Set<string>();
  const flush = (): void => {
    if (changed.size === 0) return;
    const changes = [...changed].map((key): [string, string | null] => [key, area.items.get(key) ?? null]);
    changed.clear();
    send({ type: 'storage', area: name, changes });
  };
  const flushSoon = paced(flush);
  addEventListener('pagehide', flush);

  function set(key: string, value: string | null): void {
    if ((area.items.get(key) ?? null) === value) return;
    if (!area.set(key, value))
      throw new DOMException(`Setting the value of '${key}' exceeded the quota.`, 'QuotaExceededError');
    changed.add(key);
    flushSoon();
  }

  // Libraries add methods of their own to Storage.prototype.
  const methods = Object.create(Storage.prototype, {
    length: { get: () => area.items.size },
  }) as Storage;
  const own: Omit<Storage, 'length'> = {
    getItem: (key: unknown) => area.items.get(String(key)) ?? null,
    setItem: (key: unknown, value: unknown) => set(String(key), String(value)),
    removeItem: (key: unknown) => set(String(key), null),
    key: (index: number) => [...area.items.keys()][index] ?? null,
    clear: () => [...area.items.keys()].forEach((key) => set(key, null)),
  };
  Object.assign(methods, own);

  // Games also write `localStorage.best = 3`.
  const itemAt = (key: string | symbol): string | undefined =>
    typeof key === 'string' ? area.items.get(key) : undefined;
  return new Proxy(Object.create(methods) as Storage, {
    get: (target, key) => (key in target ? (Reflect.get(target, key) as unknown) : itemAt(key)),
    has: (target, key) => key in target || itemAt(key) !== undefined,
    set: (_, key, value) => (set(String(key), String(value)), true),
    deleteProperty: (_, key) => (set(String(key), null), true),
    ownKeys: () => [...area.items.keys()],
    getOwnPropertyDescriptor(_, key) {
      const value = itemAt(key);
      return value === undefined ? value : { value, writable: true, enumerable: true, configurable: true };
    },
  });
}

/** Cookies last until the game is left. */
function provideCookies(): void {
  const cookies = new Map<string, string>();
  Object.defineProperty(Document.prototype, 'cookie', {
    get: () => [...cookies.values()].join('; '),
    set(text: unknown) {
      const [pair = ''] = String(text).split(';');
      const [name = ''] = pair.split('=');
      const [, expires = ''] = /;\s*expires=([^;]*)/i.exec(String(text)) ?? [];
      const hasExpired = /;\s*max-age=(0|-)/i.test(String(text)) || Date.parse(expires) < Date.now();
      if (hasExpired) cookies.delete(name.trim());
      else cookies.set(name.trim(), pair.trim());
    },
  });
}

export function provideStorage(storage: Opening['storage'], send: Send): void {
  replace(window, 'localStorage', createStorage('local', storage.local, send));
  replace(window, 'sessionStorage', createStorage('session', storage.session, send));
  provideCookies();
}
