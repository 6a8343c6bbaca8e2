import { languageOf } from '../../apps/kit/languages.ts';
import { setTranslator } from '../../apps/kit/say.ts';
import { createTranslator, type Translations } from '../../apps/kit/translator.ts';

/** By tag. The build fills it in. */
declare const TRANSLATIONS: Record<string, Translations>;

let spoken: string | undefined;

export function speak(tag: string): void {
  if (tag === spoken) return;
  spoken = tag;
  const language = languageOf(tag);
  setTranslator(createTranslator(language, TRANSLATIONS[language.tag]));
  document.documentElement.lang = language.tag;
}
