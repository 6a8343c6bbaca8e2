// Compares one translated catalogue with its English.
import type { Catalogue } from '../../apps/kit/text.ts';

/** Lists, with spaces between them, the keys whose translation really is the English word. */
const SAME = '@sameAsEnglish';
const FORM = /(_ordinal)?_(zero|one|two|few|many|other)$/;
const GAP = /\{\{.*?\}\}/g;

const stemOf = (key: string): string => key.replace(FORM, '');
const gapsOf = (text: string): string[] => [...new Set(text.match(GAP))].sort();
const hasLetters = (text: string): boolean => /\p{L}{2}/u.test(text.replace(GAP, ' '));
const plain = (text: string): string => text.replace(/\s/g, '').toLowerCase();

/** The keys that a language needs for one phrase. It may have plurals where English needs none. */
function keysFor(stem: string, english: Catalogue, translation: Catalogue, tag: string): string[] {
  const forms = (infix: string, type: Intl.PluralRuleType): string[] =>
    new Intl.PluralRules(tag, { type })
      .resolvedOptions()
      .pluralCategories.map((form) => `${stem}${infix}_${form}`);
  const addsPlurals = english[stem]?.includes('{{count}}') && `${stem}_other` in translation;
  return [
    ...(stem in english && !addsPlurals ? [stem] : []),
    ...(`${stem}_other` in english || addsPlurals ? forms('', 'cardinal') : []),
    ...(`${stem}_ordinal_other` in english ? forms('_ordinal', 'ordinal') : []),
  ];
}

function faultOf(key: string, text: unknown, source: string, mayBeSame: boolean): string | undefined {
  if (typeof text !== 'string' || text.trim() === '') return 'is empty';
  // The form for one thing may leave the figure out.
  const needed = (gap: string): boolean => gap !== '{{count}}' || !/_(zero|one|two)$/.test(key);
  const wanted = gapsOf(source).filter(needed).join(' ');
  const found = gapsOf(text).filter(needed).join(' ');
  if (found !== wanted) return `has the gaps "${found}", and needs "${wanted}"`;
  if (/\{\{|\}\}/.test(text.replace(GAP, ''))) return 'has a gap that is not closed';
  const isSame = plain(text) === plain(source) && hasLetters(text);
  return isSame && !mayBeSame ? `is still English. If that is right, list it in "${SAME}"` : undefined;
}

/** One sentence for each fault. With `mayBePartial`, a phrase that is wholly left out is none. */
export function faultsOf(
  english: Catalogue,
  translation: Catalogue,
  tag: string,
  mayBePartial = false,
): string[] {
  const same = translation[SAME]?.split(/[\s,]+/) ?? [];
  const given = Object.keys(translation).filter((key) => key !== SAME);
  const stems = [...new Set(Object.keys(english).map(stemOf))];
  const wanted = stems
    .filter((stem) => !mayBePartial || given.some((key) => stemOf(key) === stem))
    .flatMap((stem) => keysFor(stem, english, translation, tag));
  const faults = wanted.flatMap((key) => {
    if (!given.includes(key)) return `"${key}" is missing`;
    const source = english[key] ?? english[key.replace(FORM, '$1_other')] ?? english[stemOf(key)] ?? '';
    const fault = faultOf(key, translation[key], source, same.includes(stemOf(key)));
    return fault ? `"${key}" ${fault}` : [];
  });
  return [
    ...faults,
    ...given.filter((key) => !wanted.includes(key)).map((key) => `"${key}" is not used`),
    ...same.filter((stem) => !stems.includes(stem)).map((stem) => `"${stem}" in "${SAME}" is no key`),
  ];
}
