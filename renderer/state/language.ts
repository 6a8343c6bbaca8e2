import type { KioskState, KioskStore } from './store.ts';

/** The visitor's language, or else the box's own. It is on screen once `shownLanguage` says so. */
export function wantedLanguage({ visitorLanguage, language }: KioskState): string {
  return visitorLanguage ?? language;
}

/** Forgets what a visitor picked, so that the next one finds the box's own language. */
export function resetLanguage(store: KioskStore): void {
  if (store.getState().visitorLanguage) store.setState({ visitorLanguage: undefined });
}
