import { readFile } from 'node:fs/promises';
import { ENGLISH, languageOf } from '../../apps/kit/languages.ts';
import { createTranslator, type Translations, type Translator } from '../../apps/kit/translator.ts';
import { packagePath } from './paths.ts';

/** Says texts in a given language under Node, from the very file that the page loads. `say` stays English. */
export async function loadTranslator(tag: string): Promise<Translator> {
  const language = languageOf(tag);
  if (language === ENGLISH) return createTranslator(ENGLISH);
  const text = await readFile(packagePath('dist/web/languages', `${language.tag}.json`), 'utf8');
  return createTranslator(language, JSON.parse(text) as Translations);
}
