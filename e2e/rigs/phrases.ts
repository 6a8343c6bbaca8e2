import { defineWords, type PhraseArgs } from '../../apps/kit/text.ts';
import type { Translator } from '../../apps/kit/translator.ts';
import { findCatalogues, readCatalogue } from '../../scripts/build/languages.ts';
import type { Alike } from './canvas-text.ts';

const CATALOGUES = new Map(findCatalogues().map(({ name, path }) => [name, readCatalogue(path)]));
for (const [name, english] of CATALOGUES) defineWords(name, english);

const KEYS = [...CATALOGUES].flatMap(([name, english]) =>
  Object.entries(english).map(([key, text]) => ({
    key: `${name}:${key.replace(/_.*/, '')}`,
    gaps: [...text.matchAll(/\{\{(\w+)/g)].map(([, gap = '']) => gap),
  })),
);
const ANYTHING = '987654';

/** The phrases whose keys match, with `args` or else 88 in their gaps. */
export function phrasesLike(keys: RegExp, args: PhraseArgs, { say }: Translator): Alike {
  const sayAll = (fill: (gap: string) => PhraseArgs[string]): string[] =>
    KEYS.filter(({ key }) => keys.test(key)).map(({ key, gaps }) =>
      say({ key, args: Object.fromEntries(gaps.map((gap) => [gap, fill(gap)])) }),
    );
  const patterns = sayAll(() => Number(ANYTHING)).map((text) =>
    text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(ANYTHING, '.*'),
  );
  return { name: keys.source, pattern: `^(${patterns.join('|')})$`, texts: sayAll((gap) => args[gap] ?? 88) };
}
