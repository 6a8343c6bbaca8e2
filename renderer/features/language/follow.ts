import { ENGLISH, languageOf } from '../../../apps/kit/languages.ts';
import { setTranslator } from '../../../apps/kit/say.ts';
import { createTranslator, type Translator } from '../../../apps/kit/translator.ts';
import { loadLanguage } from '../../../apps/kit/view/load-language.ts';
import { logError } from '../../platform/link.ts';
import { resetLanguage, wantedLanguage } from '../../state/language.ts';
import type { Services } from '../../state/services.ts';
import { hasSnapshot } from '../../state/store.ts';

/** Shows the language that is wanted, as soon as its words and fonts have loaded. */
export function followLanguage({ store, link }: Services): void {
  let asked: string | undefined;

  function show(translator: Translator): void {
    const { tag } = translator.language;
    setTranslator(translator);
    document.documentElement.lang = tag;
    store.setState({ shownLanguage: tag });
  }

  async function load(tag: string): Promise<void> {
    try {
      const translator = await loadLanguage(languageOf(tag));
      if (asked === tag) show(translator);
    } catch (error) {
      logError(link, error);
      if (!store.getState().shownLanguage) show(createTranslator(ENGLISH));
    }
  }

  store.subscribe((state, before) => {
    if (!hasSnapshot(state)) return;
    // The operator may not read what the last visitor picked.
    const isOperator = state.screen === 'operator' || state.screen === 'unlock';
    if (state.visitorLanguage && (isOperator || state.language !== before.language)) {
      return resetLanguage(store);
    }
    const tag = wantedLanguage(state);
    // A language that failed to load while the host was away is tried again.
    const isBack = state.hostConnected && !before.hostConnected;
    if (tag === asked && !isBack) return;
    asked = tag;
    if (tag === state.shownLanguage) return;
    if (tag === ENGLISH.tag) show(createTranslator(ENGLISH));
    else void load(tag);
  });
}
