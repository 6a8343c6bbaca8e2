// Dates as spreadsheets spell them. Date libraries guess at 03/04/2026; this lists every reading instead.
import { tidy } from './cells.ts';
import { DATE_ORDERS, type DateOrder } from './date-order.ts';

export interface DateReading {
  /** Set where the same cell could be read in another order. */
  order?: DateOrder;
  /** With no zone in the cell, this takes it for local time... */
  moment: number;
  /** ...and this for UTC, as when a spreadsheet has dropped an export's `Z`. */
  momentIfUtc: number;
}

interface Clock {
  parts: [hours: number, minutes: number, seconds: number, ms: number];
  offsetMinutes?: number;
}

const MAX_DATE_CHARACTERS = 100;
const DAY_SECONDS = 86_400;
/** A spreadsheet's number for 1 January 1970. */
const UNIX_EPOCH_SERIAL = 25_569;
const CLOCK =
  /(?:^|[\st,])(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.? ?m\.?)? ?(?:uhr|h)? ?([a-z]{1,4})? ?(?:([+-])(\d\d?):?(\d\d)?)?(?=$| \d{4}$| \()/;
const FILLER =
  /\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|at|of|de|um)\b|(?<=\d)(?:st|nd|rd|th)\b|-feira|\(.*\)$/g;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'];
/** Hours ahead of UTC. CST and IST are left out, because each names several zones. */
const ZONES = new Map(
  Object.entries({
    ...{ z: 0, utc: 0, gmt: 0, wet: 0, west: 1, bst: 1, cet: 1, cest: 2, mez: 1, mesz: 2, eet: 2, eest: 3 },
    ...{ est: -5, edt: -4, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
    ...{ jst: 9, awst: 8, acst: 9.5, acdt: 10.5, aest: 10, aedt: 11, nzst: 12, nzdt: 13 },
  }),
);

let monthNames: string[][] | undefined;
let weekdayNames: string[] | undefined;

function isWeekday(word: string): boolean {
  weekdayNames ??= LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' });
    return Array.from({ length: 7 }, (_, day) => format.format(Date.UTC(2000, 0, day)).toLowerCase());
  });
  return word.length >= 2 && weekdayNames.some((name) => name.startsWith(word));
}

/** From 1, or NaN. Any start of the name will do, from three letters on, if only one month has it. */
function monthNamed(word: string): number {
  monthNames ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)).toLowerCase());
  });
  const months = new Set(
    monthNames.flatMap((names) => names.flatMap((name, at) => (name.startsWith(word) ? [at + 1] : []))),
  );
  return word.length >= 3 && months.size === 1 ? Number([...months][0]) : NaN;
}

function readClock(match: RegExpExecArray | null): Clock | undefined {
  const [, h = '0', m = '0', s = '0', fraction = '', half, zone, sign, zoneH = '0', zoneM = '0'] =
    match ?? [];
  if (+h > (half ? 12 : 23) || +m > 59 || +s > 59 || +zoneH > 14 || +zoneM > 59) return undefined;
  const hours = half ? (+h % 12) + (half === 'p' ? 12 : 0) : +h;
  const zoneHours = ZONES.get(zone ?? 'utc');
  if (zoneHours === undefined) return undefined;
  const offsetMinutes = zoneHours * 60 + (sign === '-' ? -1 : 1) * (+zoneH * 60 + +zoneM);
  return {
    parts: [hours, +m, +s, +fraction.padEnd(3, '0').slice(0, 3)],
    offsetMinutes: zone || sign ? offsetMinutes : undefined,
  };
}

/** One reading, or none if there is no such day. */
function readingOf(year: number, month: number, day: number, clock: Clock): DateReading[] {
  const wall = new Date(Date.UTC(year, month - 1, day, ...clock.parts));
  const exists = wall.getUTCMonth() === month - 1 && wall.getUTCDate() === day;
  if (!exists || year < 1969 || year > 2999) return [];
  const momentIfUtc = wall.getTime() - (clock.offsetMinutes ?? 0) * 60_000;
  const local = new Date(year, month - 1, day, ...clock.parts).getTime();
  return [{ moment: clock.offsetMinutes === undefined ? local : momentIfUtc, momentIfUtc }];
}

/** Spells out a date that is one number: a spreadsheet's count of days, Unix time, or 20261225. */
function spelledOut(text: string): string {
  if (/^\d{10}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0'))).toISOString();
  if (!/^\d{5}([.,]\d+)?$/.test(text)) return text.replace(/^(\d{4})(\d\d)(\d\d)(?!\d)/, '$1-$2-$3');
  const seconds = Math.round((Number(text.replace(',', '.')) - UNIX_EPOCH_SERIAL) * DAY_SECONDS);
  return new Date(seconds * 1000).toISOString().slice(0, -1);
}

/** Whether a date's cell holds a time of day too. */
export function hasClock(cell: string): boolean {
  return /\d:\d\d|^\d{5}[.,]\d|^\d{10}/.test(tidy(cell));
}

/** Whether the whole cell can be a time of day. */
export function isClock(cell: string): boolean {
  const match = CLOCK.exec(tidy(cell).toLowerCase());
  return match?.index === 0 && readClock(match) !== undefined;
}

/** The orders worth trying for a day written in digits alone, with no four-digit year in front. */
function likelyOrders(dayText: string): DateOrder[] {
  if (dayText.includes('.')) return ['dmy'];
  return dayText.includes('-') ? ['dmy', 'mdy', 'ymd'] : ['dmy', 'mdy'];
}

/** Every way to read the cell, or only the `chosen` way where there are several. None if it is no date. */
export function readingsOf(cell: string, chosen?: DateOrder): DateReading[] {
  if (cell.length > MAX_DATE_CHARACTERS) return [];
  const text = spelledOut(tidy(cell)).toLowerCase();
  const clock = readClock(CLOCK.exec(text));
  const dayText = text.replace(CLOCK, ' ').replace(FILLER, ' ');
  const words = dayText.split(/[\s,./\p{Pd}年月日]+/u).filter(Boolean);
  if (words.length === 4 && isWeekday(words[0] ?? '')) words.shift();
  if (!clock || words.length !== 3) return [];

  const read = (order: DateOrder): DateReading[] => {
    const [year = '', month = '', day = ''] = [...'ymd'].map((part) => words[order.indexOf(part)]);
    if (!/^(\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(day)) return [];
    const century = year.length === 4 ? 0 : +year < 69 ? 2000 : 1900;
    return readingOf(century + +year, /^\d\d?$/.test(month) ? +month : monthNamed(month), +day, clock);
  };
  const [first = '', second = ''] = words;
  if (/^\d{4}$/.test(first)) return read('ymd');
  if (/\D/.test(first)) return read('mdy');
  if (/\D/.test(second)) return read('dmy');
  const orders = chosen ? [chosen] : likelyOrders(dayText);
  return orders.flatMap((order) => read(order).map((reading) => ({ ...reading, order })));
}

/** The orders that fit every date of a file: one 25/12/2026 settles all its 03/04/2026s. */
export function ordersFitting(dates: DateReading[][]): DateOrder[] {
  const telling = dates.filter(([reading]) => reading?.order);
  return DATE_ORDERS.filter((order) =>
    telling.every((readings) => readings.some((it) => it.order === order)),
  );
}
