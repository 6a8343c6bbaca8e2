/* eslint-disable tiltbox/replayable -- Rules hand over keys and never say them, so no replay runs through this. */
import { createInstance } from 'i18next';
import { ENGLISH, type Language } from './languages.ts';
import { type Catalogue, englishCatalogue, type Phrase, type Text } from './text.ts';

/** Every catalogue of one language, by name. The build makes one such file for each language. */
export type Translations = Readonly<Record<string, Catalogue>>;

/** Says texts and writes figures in one language. */
export interface Translator {
  language: Language;
  /** What has no translation is said in English. */
  say(text: Text): string;
  /** With its thousands grouped, and exactly this many decimals. */
  number(value: number, decimals?: number): string;
  /** By default the day, as in "29 December 2026". */
  date(date: Date, options?: Intl.DateTimeFormatOptions): string;
}

/** Not Intl.NumberFormat, whose first use would hold up an English box's launch for some 20 ms. */
function englishNumber(value: number, decimals = 0): string {
  return value.toFixed(decimals).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

function numbersIn(locale: string): Translator['number'] {
  const formats: Intl.NumberFormat[] = [];
  return (value, decimals = 0) => {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const figure = (formats[decimals] ??= new Intl.NumberFormat(locale, digits)).format(value);
    // French parts thousands with a narrow space, which in these fonts is too narrow to see.
    return figure.replaceAll('\u202f', '\u00a0');
  };
}

/** Phrases with figures in them never stop coming, so all are forgotten once there are this many. */
const MOST_REMEMBERED = 500;

export function createTranslator(language: Language, translations: Translations = {}): Translator {
  const { tag, locale = tag } = language;
  const i18next = createInstance({
    lng: tag,
    fallbackLng: ENGLISH.tag,
    resources: { [tag]: { ...translations } },
    initAsync: false,
    keySeparator: false,
    returnEmptyString: false,
    // React and canvases draw text as text, so nothing needs escaping.
    interpolation: { escapeValue: false },
  });
  void i18next.init();

  // i18next takes up to a millisecond over a phrase, and games say the same few again and again.
  const remembered = new Map<string, string>();
  /** Counts phrases whose catalogue has not come yet. They will read differently once it has. */
  let misses = 0;

  function say(text: Text): string {
    if (typeof text === 'string') return text;
    const id = text.args ? text.key + JSON.stringify(text.args) : text.key;
    const known = remembered.get(id);
    if (known !== undefined) return known;
    const missesBefore = misses;
    const said = translate(text);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    if (misses === missesBefore) remembered.set(id, said);
    return said;
  }

  function translate(text: Phrase): string {
    // A game's English arrives with its code, which is loaded on demand.
    const name = text.key.slice(0, text.key.indexOf(':'));
    const english = !i18next.hasResourceBundle(ENGLISH.tag, name) && englishCatalogue(name);
    if (english) i18next.addResourceBundle(ENGLISH.tag, name, english);
    else if (english === undefined) misses++;

    const { count, ordinal, ...others } = text.args ?? {};
    const values = Object.entries(others).map(([gap, value]) => [
      gap,
      typeof value === 'object' ? say(value) : value,
    ]);
    return i18next.t(text.key, {
      ...(typeof count === 'number' && { count, ordinal: ordinal === true }),
      replace: { count, ...Object.fromEntries(values) },
    });
  }

  return {
    language,
    say,
    number: language === ENGLISH ? englishNumber : numbersIn(locale),
    date: (date, options = { dateStyle: 'long' }) => date.toLocaleString(locale, options),
  };
}
