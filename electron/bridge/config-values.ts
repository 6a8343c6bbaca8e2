// Schemas for single values of the config file, which arrive as text. Each takes the spellings that people use.
// The message of an issue says what is wanted, and completes "<key> must be ...".
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { PLAYERS } from '../../firmware-protocol/action.ts';
import { HEADER, HIGHEST_PIN } from '../ipc/hardware.ts';

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const ODD_DASH = /[\u2010-\u2015\u2212]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** Swaps look-alikes for the plain characters, one for one. */
export function plainCharacters(text: string): string {
  return text
    .replace(ODD_SPACE, ' ')
    .replace(ODD_DASH, '-')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
}

/** `Dead-Zone`, `dead_zone` and `deadZone` are one word. */
export function plainWord(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** The known word that `typed` is probably a slip for. */
export function nearest<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const word = plainWord(typed).slice(0, 64);
  const cost = (other: string): number =>
    word.length > 2 && other.length > 2 && (other.includes(word) || word.includes(other))
      ? 1.5
      : distance(word, other);
  const [best] = known
    .map((other) => ({ other, cost: cost(plainWord(other)) }))
    .sort((a, b) => a.cost - b.cost);
  return best && best.cost <= Math.max(2, word.length / 3) ? best.other : undefined;
}

const wordOf = (input: unknown): string =>
  typeof input === 'string' ? plainCharacters(input).toLowerCase() : '?';
const isNone = (input: unknown): boolean => ['none', 'off', 'false', 'no', ''].includes(wordOf(input));

/** A value with spellings of its own. `read` gets it in lower case, and returns undefined to refuse it. */
export function spelled<T>(
  wanted: string,
  read: (word: string) => T | undefined,
  advise?: (word: string) => string | undefined,
): z.ZodType<T> {
  return z.unknown().transform((input, context) => {
    const value = read(wordOf(input));
    if (value !== undefined) return value;
    context.addIssue({ code: 'custom', message: wanted, params: { advice: advise?.(wordOf(input)) } });
    return z.NEVER;
  });
}

const ONE_LINE = 'one line of text, of at most 256 characters';
export const text = z.string(ONE_LINE).regex(/^[^\p{Cc}]{1,256}$/u, ONE_LINE);

const SWITCH = { truthy: ['true', 'yes', 'on', '1'], falsy: ['false', 'no', 'off', '0'] };
export const flag = z.preprocess(wordOf, z.stringbool({ ...SWITCH, error: 'true or false' }));
export const flagOrAuto = z.preprocess(
  wordOf,
  z.union([z.literal('auto'), z.stringbool(SWITCH)], 'true, false or "auto"'),
);

export function orNone<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return z.preprocess((input) => (isNone(input) ? null : input), schema.nullable());
}

/** A list, a lone item, or items with commas between them. */
export function itemsOf(input: unknown): unknown[] {
  if (typeof input !== 'string') return Array.isArray(input) ? input : [input];
  return isNone(input) ? [] : input.split(',').flatMap((part) => part.trim() || []);
}

export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess(itemsOf, z.array(item));
}

export function oneOf<Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return spelled(
    `one of ${words.join(', ')}`,
    (word) => words.find((known) => known === plainWord(word)),
    (word) => nearest(word, words)?.replace(/.+/, 'Did you mean "$&"?'),
  );
}

export function numberIn(input: unknown, unit?: RegExp): number {
  const digits = wordOf(input)
    .replace(unit ?? '', '')
    .replace(/(?<=\d)_(?=\d)/g, '')
    // A comma before three digits may be a thousands separator, so it is not guessed at.
    .replace(/^(\d+),(\d\d?)$/, '$1.$2');
  return digits.trim() ? Number(digits) : NaN;
}

export function degrees({ lowest, highest }: { lowest: number; highest: number }): z.ZodType<number> {
  const range = z.number(`${lowest} to ${highest} degrees`).min(lowest).max(highest);
  return z.preprocess((input) => numberIn(input, / ?(°|º|deg|degrees?)$/), range);
}

export function whole(lowest: number, highest: number, unit?: RegExp): z.ZodType<number> {
  const range = z.int(`a whole number from ${lowest} to ${highest}`).min(lowest).max(highest);
  return z.preprocess((input) => numberIn(input, unit), range);
}

export const player = z.preprocess(
  (input) => numberIn(input, /^p(layer)?/),
  z.literal(PLAYERS, `a whole number from 1 to ${PLAYERS.length}`),
);

/** `"GPIO17"` is a BCM number, `"physical 11"` a place on the header, and `"pin 11"` could be either. */
function splitPin(word: string): { kind: string; number: number } {
  const [, kind = '', digits] =
    /^(gpio|gp|io|bcm|bcmgpio|gpiopin|bcmpin|physical|physicalpin|board|pin)?(\d{1,4})(?:\.0+)?$/.exec(
      word.replace(/(?<=[a-z])[\s_.#-]+/g, ''),
    ) ?? [];
  return { kind, number: Number(digits) };
}

export const pin = spelled(
  `a pin from "GPIO0" to "GPIO${HIGHEST_PIN}"`,
  (word) => {
    const { kind, number } = splitPin(word);
    const bcm = /^(physical|board)/.test(kind) ? HEADER[number - 1] : number;
    return kind !== 'pin' && typeof bcm === 'number' && bcm <= HIGHEST_PIN ? bcm : undefined;
  },
  (word) => {
    const { kind, number } = splitPin(word);
    const atPlace = HEADER[number - 1];
    const physical = `Physical pin ${number} is ${typeof atPlace === 'number' ? `"GPIO${atPlace}"` : atPlace}.`;
    const bcm = `For the BCM number, write "GPIO${number}".`;
    return [atPlace !== undefined && physical, kind === 'pin' && number <= HIGHEST_PIN && bcm]
      .filter(Boolean)
      .join(' ');
  },
);
