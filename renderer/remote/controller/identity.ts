import type { PhoneReport } from '../../../electron/ipc/phone-wire.ts';

const KEY = 'tiltbox';

export type Identity = Pick<PhoneReport, 'id' | 'formerId'>;

function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Each tab has an id of its own. Scanning the code again opens a new tab, which names the last one's. */
export function identify(): Identity {
  const stored = (storage: Storage): string | undefined => storage.getItem(KEY)?.match(/^[0-9a-f]{32}$/)?.[0];
  try {
    const id = stored(sessionStorage) ?? randomId();
    const formerId = stored(localStorage);
    const remember = (): void =>
      [sessionStorage, localStorage].forEach((storage) => storage.setItem(KEY, id));
    remember();
    document.addEventListener('visibilitychange', remember);
    return { id, formerId };
  } catch {
    // The browser is set to store nothing.
    return { id: randomId() };
  }
}
