import { ENGLISH } from './languages.ts';
import type { Text } from './text.ts';
import { createTranslator, type Translator } from './translator.ts';

let current: Translator | undefined;
let english: Translator | undefined;

const englishTranslator = (): Translator => (english ??= createTranslator(ENGLISH));

/** The language of `say` and `formatScore`. Only a page changes it, so the host's logs stay in English. */
export function currentTranslator(): Translator {
  return current ?? englishTranslator();
}

export function setTranslator(translator: Translator): void {
  current = translator;
}

/** The words to draw for a text. Call it where the text is drawn, and keep the result out of hot loops. */
export function say(text: Text): string {
  return typeof text === 'string' ? text : currentTranslator().say(text);
}

/** `say` for `Cabinet.output`. A controller's LCD has only Latin letters, so it gets English in place of Japanese. */
export function sayOnLcd(text: Text): string {
  return currentTranslator().language.hasOwnScript ? englishTranslator().say(text) : say(text);
}
