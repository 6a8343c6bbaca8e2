import { ENGLISH, type Language, languageOf } from '../../apps/kit/languages.ts';
import { hasNoScreen, type KioskState, type KioskStore } from './store.ts';

/** With no screen the menus are read out to the controller's LCD, which has only Latin letters. */
export function canShow(state: KioskState, { hasOwnScript }: Language): boolean {
  return !(hasOwnScript && hasNoScreen(state));
}

/** The visitor's language, or else the box's own. It is on screen once `shownLanguage` says so. */
export function wantedLanguage(state: KioskState): string {
  const language = languageOf(state.visitorLanguage ?? state.language);
  return (canShow(state, language) ? language : ENGLISH).tag;
}

/** Forgets what a visitor picked, so that the next one finds the box's own language. */
export function resetLanguage(store: KioskStore): void {
  if (store.getState().visitorLanguage) store.setState({ visitorLanguage: undefined });
}
