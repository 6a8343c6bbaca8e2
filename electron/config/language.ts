import { LANGUAGES } from '../../apps/kit/languages.ts';
import { nearest, spelled } from '../bridge/config-values.ts';

const plain = (name: string): string => name.normalize('NFKD').replace(/\p{M}/gu, '').trim().toLowerCase();

const NAMES = LANGUAGES.flatMap(({ tag, name, englishName, aliases = [] }) =>
  [tag, name, englishName, ...aliases].map((each) => ({ tag, name: plain(each) })),
);
const CHOICES = LANGUAGES.map(({ tag, englishName }) => `"${tag}" (${englishName})`).join(', ');

const tagOf = (typed: string): string | undefined => NAMES.find(({ name }) => name === typed)?.tag;

/** A tag, a locale such as `de_AT.UTF-8`, or a language's name. `auto` leaves the choice to the operator's menu. */
export const language = spelled(
  `${CHOICES} or "auto"`,
  (word) => {
    const typed = plain(word).replaceAll('_', '-');
    if (typed === 'auto' || typed === '') return null;
    // What follows the language is a region, a script or an encoding.
    return tagOf(typed) ?? tagOf(/^(\p{L}+)(?:[-.@][\w.@-]+|\s*\(.+\))$/u.exec(typed)?.[1] ?? '');
  },
  (word) => {
    const longNames = NAMES.flatMap(({ name }) => (name.length > 4 ? name : []));
    const guess = nearest(plain(word), longNames);
    return guess && word.length > 4 ? `Did you mean "${tagOf(guess)}"?` : undefined;
  },
);
