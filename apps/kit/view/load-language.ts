import './japanese-font.css';
import { ENGLISH, type Language } from '../languages.ts';
import { createTranslator, type Translations, type Translator } from '../translator.ts';
import { DISPLAY_FONT, TEXT_FONT } from './palette.ts';

async function fetchTranslations({ tag, englishName }: Language): Promise<Translations> {
  const response = await fetch(`/languages/${tag}.json`);
  if (!response.ok) throw new Error(`${englishName} did not load (HTTP ${response.status}).`);
  return response.json() as Promise<Translations>;
}

const loaded = new Map<Language, Translator>();

/**
 * Fetches one language's words and fonts, for `setTranslator`. The fonts are waited for, because a canvas would
 * draw its sprites without them.
 */
export async function loadLanguage(language: Language): Promise<Translator> {
  const known = language === ENGLISH ? createTranslator(ENGLISH) : loaded.get(language);
  if (known) return known;
  const [translations] = await Promise.all([
    fetchTranslations(language),
    ...[DISPLAY_FONT, TEXT_FONT].map((font) => document.fonts.load(`1px ${font}`, language.name)),
  ]);
  const translator = createTranslator(language, translations);
  loaded.set(language, translator);
  return translator;
}
