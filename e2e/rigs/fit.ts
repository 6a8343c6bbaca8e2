// For the specs in e2e/fit/, which show each screen in every language on the smallest display.
import { expect, type Page } from '@playwright/test';
import { ENGLISH, type Language, LANGUAGES } from '../../apps/kit/languages.ts';
import type { PhraseArgs } from '../../apps/kit/text.ts';
import type { Translator } from '../../apps/kit/translator.ts';
import { loadTranslator } from '../../electron/system/translator.ts';
import { watchCanvases } from './canvas-text.ts';
import { holdFrames } from './frames.ts';
import { type Findings, inspect, showLanguage } from './inspect.ts';
import type { Kiosk } from './kiosk.ts';
import { findOverflow } from './overflow.ts';
import { phrasesLike } from './phrases.ts';

/** For `boot`. It is muted, because making the music would take longer than the checks. */
export const SMALLEST = { size: { width: 320, height: 240 }, settings: { muted: true } };

/** For `boot`, to check canvases too. A game then moves only by `stepFrames`. */
export const SMALLEST_GAME = {
  ...SMALLEST,
  async preparePage(page: Page) {
    await holdFrames(page);
    await page.addInitScript(`(${watchCanvases.toString()})();`);
  },
};

export interface FitOptions {
  /** Each matches the keys of phrases that take turns in one place. One must be on screen, and all are tried there. */
  alike?: RegExp[];
  /** For the gaps of those phrases. */
  args?: PhraseArgs;
  /** If given, fails on words that stay in Latin letters in Japanese, other than those that this matches. */
  latin?: RegExp;
}

/** Names that Japanese writes in Latin letters too, and the languages' own words in their list. */
const ALWAYS_LATIN = new RegExp(
  ['Tiltbox', 'Enter', 'Esc', ...LANGUAGES.flatMap(({ name, greeting }) => [name, greeting])].join('|'),
  'g',
);
const translators = new Map<Language, Translator>();

async function faultsIn(kiosk: Kiosk, language: Language, options: FitOptions): Promise<string[]> {
  const translator = translators.get(language) ?? (await loadTranslator(language.tag));
  translators.set(language, translator);
  const alike = options.alike?.map((keys) => phrasesLike(keys, options.args ?? {}, translator)) ?? [];
  const { faults, texts } = await kiosk.page.evaluate<Findings>(`{
    const alike = ${JSON.stringify(alike)};
    (${showLanguage.toString()})('${language.tag}', alike)
      .then(() => (${inspect.toString()})(alike, ${findOverflow.toString()}));
  }`);
  const { latin } = options;
  if (!latin || !language.hasOwnScript) return faults;
  const untranslated = texts.filter(
    (text) => /[a-z]{3}/.test(text.replace(ALWAYS_LATIN, '')) && !latin.test(text),
  );
  return [...faults, ...untranslated.map((text) => `"${text}" is not translated`)];
}

/**
 * Shows what is on screen in each language, and fails the test if any text does not fit. It ends in English, so
 * that the test can go on. With SHOTS set to a folder, it saves a picture of each there.
 */
export async function expectToFit(kiosk: Kiosk, scene: string, options: FitOptions = {}): Promise<void> {
  const faults: string[] = [];
  for (const language of [...LANGUAGES.filter((each) => each !== ENGLISH), ENGLISH]) {
    const { tag } = language;
    faults.push(...(await faultsIn(kiosk, language, options)).map((fault) => `${tag}: ${fault}`));
    if (process.env.SHOTS) await kiosk.page.screenshot({ path: `${process.env.SHOTS}/${scene}.${tag}.png` });
  }
  expect.soft(faults, scene).toEqual([]);
}

/** `expectToFit` for a screen that shows nobody's own words, so that any English left on it is a fault. */
export function expectTranslatedToFit(kiosk: Kiosk, scene: string, options: FitOptions = {}): Promise<void> {
  return expectToFit(kiosk, scene, { latin: /\btty/, ...options });
}
