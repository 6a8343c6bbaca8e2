// Text stays a key and its arguments until it is drawn, so that it can be drawn in any language.

/** A key of a catalogue, such as `menu:play`, with the values that fill its `{{gaps}}`. It is plain JSON. */
export interface Phrase {
  key: string;
  args?: PhraseArgs;
}

/** `count` picks the plural form, or with `ordinal: true` the form for 1st, 2nd and so on. */
export type PhraseArgs = Readonly<Record<string, Text | number | boolean>>;

/** A plain string is drawn as it is: a name, a figure, or the words of a game that has no catalogue. */
export type Text = string | Phrase;

/** A catalogue in i18next's JSON format, with flat keys. */
export type Catalogue = Readonly<Record<string, string>>;

type WithoutForm<Key> = Key extends `${infer Stem}_${string}` ? Stem : Key;

/** Makes phrases from one catalogue's keys. */
export type Words<Entries> = (key: WithoutForm<keyof Entries & string>, args?: PhraseArgs) => Phrase;

const catalogues = new Map<string, Catalogue>();

/** Names an English catalogue. A key that it lacks is then a type error. */
export function defineWords<Entries extends Catalogue>(name: string, english: Entries): Words<Entries> {
  catalogues.set(name, english);
  return (key, args) => (args ? { key: `${name}:${key}`, args } : { key: `${name}:${key}` });
}

export function englishCatalogue(name: string): Catalogue | undefined {
  return catalogues.get(name);
}
