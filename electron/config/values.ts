// Readers for single values. Each takes the spellings that people use, or fails saying what it wants.
import { distance } from 'fastest-levenshtein';
import { isDirection } from '../../firmware-protocol/action.ts';
import { AXES, type Axis } from '../ipc/devices.ts';
import { HEADER, HIGHEST_PIN } from '../ipc/hardware.ts';
import type { PadInput } from '../ipc/setup.ts';
import { fail, quote } from './refusal.ts';
import { unfancy } from './tidy.ts';
import { type Entry, plain } from './tree.ts';

export type Reader<T> = (entry: Entry) => T;

/** The known word that `typed` is probably a slip for. */
export function nearest<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const word = plain(typed).slice(0, 64);
  const cost = (other: string): number =>
    word.length > 2 && other.length > 2 && (other.includes(word) || word.includes(other))
      ? 1.5
      : distance(word, other);
  const [best] = known.map((other) => ({ other, cost: cost(plain(other)) })).sort((a, b) => a.cost - b.cost);
  return best && best.cost <= Math.max(2, word.length / 3) ? best.other : undefined;
}

export function refuse(entry: Entry, wanted: string, advice = ''): never {
  const found = entry.kind === 'text' ? quote(entry.text) : `a ${entry.kind === 'list' ? 'list' : 'section'}`;
  fail(entry.line, `${entry.name} must be ${wanted}, not ${found}.${advice && ` ${advice}`}`);
}

const wordOf = (entry: Entry): string => (entry.kind === 'text' ? unfancy(entry.text).toLowerCase() : '?');
const isNone = (entry: Entry): boolean => ['none', 'off', 'false', 'no', ''].includes(wordOf(entry));

export const text: Reader<string> = (entry) =>
  entry.kind === 'text' && /^[^\p{Cc}]{1,256}$/u.test(entry.text)
    ? entry.text
    : refuse(entry, 'one line of text, of at most 256 characters');

const toggle = (entry: Entry, wanted: string): boolean => {
  if (['true', 'yes', 'on', '1'].includes(wordOf(entry))) return true;
  return ['false', 'no', 'off', '0'].includes(wordOf(entry)) ? false : refuse(entry, wanted);
};
export const flag: Reader<boolean> = (entry) => toggle(entry, 'true or false');
export const flagOrAuto: Reader<boolean | 'auto'> = (entry) =>
  wordOf(entry) === 'auto' ? 'auto' : toggle(entry, 'true, false or "auto"');

export const orNone =
  <T>(read: Reader<T>): Reader<T | null> =>
  (entry) =>
    isNone(entry) ? null : read(entry);

/** A list, a lone item, or items with commas between them. */
export const listOf =
  <T>(read: Reader<T>): Reader<T[]> =>
  (entry) => {
    if (entry.kind !== 'text') return entry.kind === 'list' ? entry.items.map(read) : [read(entry)];
    if (isNone(entry)) return [];
    const parts = entry.text.split(',').filter((part) => part.trim());
    return parts.map((part) => read({ ...entry, text: part.trim() }));
  };

export const oneOf =
  <Word extends string>(words: readonly Word[]): Reader<Word> =>
  (entry) => {
    const word = words.find((known) => known === plain(wordOf(entry)));
    if (word) return word;
    const guess = nearest(wordOf(entry), words);
    return refuse(entry, `one of ${words.join(', ')}`, guess && `Did you mean "${guess}"?`);
  };

function numberIn(entry: Entry, unit?: RegExp): number {
  const digits = wordOf(entry)
    .replace(unit ?? '', '')
    .replace(/(?<=\d)_(?=\d)/g, '')
    // A comma before three digits may be a thousands separator, so it is not guessed at.
    .replace(/^(\d+),(\d\d?)$/, '$1.$2');
  return digits.trim() ? Number(digits) : NaN;
}

export const degrees =
  ({ lowest, highest }: { lowest: number; highest: number }): Reader<number> =>
  (entry) => {
    const value = numberIn(entry, / ?(°|º|deg|degrees?)$/);
    return value >= lowest && value <= highest ? value : refuse(entry, `${lowest} to ${highest} degrees`);
  };

export const whole =
  (lowest: number, highest: number, unit?: RegExp): Reader<number> =>
  (entry) => {
    const value = numberIn(entry, unit);
    const fits = Number.isInteger(value) && value >= lowest && value <= highest;
    return fits ? value : refuse(entry, `a whole number from ${lowest} to ${highest}`);
  };

export const player: Reader<1 | 2> = (entry) => (whole(1, 2, /^p(layer)?/)(entry) === 1 ? 1 : 2);

export const pin: Reader<number> = (entry) => {
  const [, kind = '', digits] =
    /^(gpio|gp|io|bcm|bcmgpio|gpiopin|bcmpin|physical|physicalpin|board|pin)?(\d{1,4})(?:\.0+)?$/.exec(
      wordOf(entry).replace(/(?<=[a-z])[\s_.#-]+/g, ''),
    ) ?? [];
  const number = Number(digits);
  const atPlace = HEADER[number - 1];
  const physical = /^(physical|board)/.test(kind);
  if (physical && typeof atPlace === 'number') return atPlace;
  if (!physical && kind !== 'pin' && number <= HIGHEST_PIN) return number;

  const advice = [];
  if (atPlace !== undefined) {
    advice.push(`Physical pin ${number} is ${typeof atPlace === 'number' ? `"GPIO${atPlace}"` : atPlace}.`);
  }
  if (kind === 'pin' && number <= HIGHEST_PIN) advice.push(`For the BCM number, write "GPIO${number}".`);
  return refuse(entry, `a pin from "GPIO0" to "GPIO${HIGHEST_PIN}"`, advice.join(' '));
};

export const sensorAddress: Reader<0x18 | 0x19 | 'auto'> = (entry) => {
  if (wordOf(entry) === 'auto') return 'auto';
  // i2cdetect prints the addresses in hex with no 0x, and neither 18 nor 19 is a decimal address of this chip.
  if ([0x18, 18].includes(numberIn(entry))) return 0x18;
  return [0x19, 19].includes(numberIn(entry)) ? 0x19 : refuse(entry, '0x18, 0x19 or "auto"');
};

export const axis: Reader<Axis> = (entry) => {
  const spelled = wordOf(entry)
    .replace(/\s/g, '')
    .replace(/^([xyz])([+-]?)$/, (_, letter: string, sign: string) => (sign || '+') + letter);
  return AXES.find((known) => known === spelled) ?? refuse(entry, `one of ${AXES.join(', ')}`);
};

const USB_ID = /^(?:0x)?([\da-f]{4}) ?: ?(?:0x)?([\da-f]{4})$/;
const usbIdIn = (entry: Entry): string | undefined => USB_ID.exec(wordOf(entry))?.slice(1).join(':');
export const usbId: Reader<string> = (entry) =>
  usbIdIn(entry) ?? refuse(entry, 'a USB id such as "2341:0043"');
export const usbIdOrText: Reader<string> = (entry) => usbIdIn(entry) ?? text(entry);

export const padInput: Reader<PadInput> = (entry) => {
  const [, kind = 'button', before = '', digits, after = ''] =
    /^(button|btn|axis|hat)?([+-]?)(\d{1,2})([+-]|[a-z]*)$/.exec(wordOf(entry).replace(/[\s_]/g, '')) ?? [];
  const index = Number(digits);
  const way = before + after;
  if (digits && kind.startsWith('b') && !way) return { kind: 'button', index };
  if (kind === 'axis' && (way === '+' || way === '-')) return { kind, index, sign: way === '+' ? 1 : -1 };
  if (kind === 'hat' && isDirection(way)) return { kind, index, direction: way };
  return refuse(entry, 'like "button 3", "axis 1-" or "hat 9 up"');
};
