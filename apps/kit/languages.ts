// The languages that the box speaks. docs/translating.md says how to add one.

export interface Language {
  /** Names its files, as in `words.de.json`, and goes in `<html lang>`. */
  tag: string;
  /** Its own name for itself. */
  name: string;
  englishName: string;
  /** A short greeting, by which a child who reads little may know it. */
  greeting: string;
  /** The locale of its numbers and dates, if that is not just the tag. */
  locale?: string;
  /** Other codes that people type for it in the config file. */
  aliases?: readonly string[];
  /** Set if it is not written in Latin letters, which are all that a controller's LCD has. */
  hasOwnScript?: boolean;
  /** Set while it is only partly translated. What is missing is then said in English, and fails no test. */
  isPartial?: boolean;
}

export const ENGLISH: Language = {
  tag: 'en',
  name: 'English',
  englishName: 'English',
  greeting: 'Hello!',
  locale: 'en-GB',
  aliases: ['eng'],
};

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { tag: 'es', name: 'Español', englishName: 'Spanish', greeting: '¡Hola!', aliases: ['spa', 'castellano'] },
  { tag: 'fr', name: 'Français', englishName: 'French', greeting: 'Salut\u00a0!', aliases: ['fra', 'fre'] },
  { tag: 'de', name: 'Deutsch', englishName: 'German', greeting: 'Hallo!', aliases: ['deu', 'ger'] },
  {
    tag: 'ja',
    name: '日本語',
    englishName: 'Japanese',
    greeting: 'こんにちは',
    aliases: ['jp', 'jpn', 'nihongo', 'にほんご'],
    hasOwnScript: true,
  },
];

/** English for a tag that this version lacks, such as one that a later version stored. */
export function languageOf(tag: string): Language {
  return LANGUAGES.find((language) => language.tag === tag) ?? ENGLISH;
}
