// A sandboxed page has no IndexedDB, and a PICO-8 game never starts without one. This one is in memory only.
import 'fake-indexeddb/auto';

export function provideDatabase(): void {
  // Without this class localForage, which many games save with, turns to localStorage, where its data is kept.
  Reflect.deleteProperty(window, 'IDBKeyRange');
}
