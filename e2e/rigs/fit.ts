// For the specs in e2e/fit/, which show each screen in every language on the smallest display.
import { expect, type Page } from '@playwright/test';
import { ENGLISH, type Language, LANGUAGES } from '../../apps/kit/languages.ts';
import type { PhraseArgs } from '../../apps/kit/text.ts';
import type { Translator } from '../../apps/kit/translator.ts';
import { loadTranslator } from '../../electron/system/translator.ts';
import { type Alike, watchCanvases } from './canvas-text.ts';
import { holdFrames } from './frames.ts';
import type { Kiosk } from './kiosk.ts';
import { findOverflow } from './overflow.ts';
import { phrasesLike } from './phrases.ts';
import { waitFor } from './wait.ts';

/** For `boot`. */
export const SMALLEST = { size: { width: 320, height: 240 } };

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

/** Sets the box's own language, and waits until it is shown. */
export async function speak(kiosk: Kiosk, language: string): Promise<void> {
  await kiosk.tell({ type: 'settings', settings: { language } });
  await waitFor(`the page to be in "${language}"`, () =>
    kiosk.page.evaluate((tag) => document.documentElement.lang === tag, language),
  );
}

/** Runs in the page. */
async function inspect(alike: Alike[], find: () => string[]): Promise<{ faults: string[]; texts: string[] }> {
  const { canvasWatch, stepFrames } = window as Partial<Window>;
  stepFrames?.(2);
  // The page's own observers lay parts out again before a frame. The test may have stopped its clock and its frames.
  await new Promise<void>((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body);
  });
  const faults = find();
  if (document.fonts.status === 'loading') return document.fonts.ready.then(() => inspect(alike, find));
  const nodes: Text[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const { name, pattern, texts } of alike) {
    const node = nodes.find(
      (each) => each.parentElement?.checkVisibility() && new RegExp(pattern).test(each.data),
    );
    if (!node && !canvasWatch?.met.has(name)) faults.push(`nothing like ${name} is on screen`);
    if (!node) continue;
    const { data } = node;
    for (node.data of texts) faults.push(...find());
    node.data = data;
  }
  const labels = [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel ?? '');
  return {
    faults: [...new Set([...faults, ...(canvasWatch?.faults ?? [])])],
    texts: [...nodes.map(({ data }) => data), ...labels, ...(canvasWatch?.drawn ?? [])],
  };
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
  await kiosk.page.evaluate((kinds) => {
    const fresh = { alike: kinds, met: new Set(), drawn: new Set(), faults: new Set() };
    if (window.canvasWatch) Object.assign(window.canvasWatch, fresh);
  }, alike);
  await speak(kiosk, language.tag);
  const { faults, texts } = await kiosk.page.evaluate<Awaited<ReturnType<typeof inspect>>>(
    `(${inspect.toString()})(${JSON.stringify(alike)}, ${findOverflow.toString()})`,
  );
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
