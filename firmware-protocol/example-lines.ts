// Finds gravity in what a sensor library's own example sketch prints, such as "X: 4.10 Y: 0.12 Z: 8.91 m/s^2".
import { NUMBER, SENSOR_LIMIT } from './codec.ts';
import { unframe } from './frame.ts';

export type ExampleLine =
  /** `isNamed` if the line says that it is acceleration, by a word or by its unit. */
  | { kind: 'gravity'; x: number; y: number; z: number; isNamed: boolean }
  /** One axis alone, from a sketch that gives each a line of its own. */
  | { kind: 'axis'; axis: string; value: number; isNamed: boolean }
  /** A line with no numbers that says what the lines after it hold. */
  | { kind: 'heading'; isGravity: boolean }
  /** Rotation, magnetism or temperature. */
  | { kind: 'otherSensor' }
  /** The program says that something is wrong, as most do before they stop for want of their sensor. */
  | { kind: 'complaint' }
  | { kind: 'unreadable' };

// Only words that are known to go with gravity are let through, so that an unknown one is never guessed at.
const NAMES = 'a ac acc accl accel accelero acceleration accelerometer grav gravity mss'.split(' ');
const NEUTRAL_WORDS = ['', 'raw', 'axis', 'out', 'val', 'value', 'values', 'data', 'xyz', 'in', 'of'];
/** Before the numbers these could mean a gyroscope or a magnetometer. After one they are its unit. */
const UNITS = ['g', 'mg'];
const TURNING_OR_MAGNETISM =
  /gyr|\b(rot(at|[xyz]?\b)|mag(n|[xyz]?\b)|rad(ian|s?\b))|compass|[dr]ps|deg\w*\/s|\but\b|gauss|\b[gm][xyz]\b/;
/** What heads the next sensor's numbers, where one line holds several. */
const NEXT_SENSOR = /^([gmt]|gyr.*|mag.*|temp.*)$/;
/** The MMA845x chips also say which way up they are. */
const ORIENTATION = /\s(flat|(portrait|landscape)( [a-z]+)+)\s*$/;
const OTHER_QUANTITY = /temp|deg|euler|orient|angle|heading|roll|pitch|yaw|quat/;
const COMPLAINT =
  /\bfail|error\b|\bcould ?n[o']?t\b|\bnot (found|detected|connected)|\bno \S+ (found|detected)|\bnot respond/;
const TOKEN = new RegExp(`${NUMBER.source}|[a-z]+`, 'g');

interface Value {
  number: number;
  /** The words between the number before and this one. */
  label: string[];
}

const isStem = (word: string): boolean => NAMES.includes(word) || NEUTRAL_WORDS.includes(word);

/** Parts `accelx` or `xraw` into its axis and the rest. */
function split(word: string): { axis?: string; stem: string } {
  if (/[xyz]$/.test(word) && isStem(word.slice(0, -1))) return { axis: word.at(-1), stem: word.slice(0, -1) };
  if (/^[xyz]/.test(word) && isStem(word.slice(1))) return { axis: word[0], stem: word.slice(1) };
  return { stem: word };
}

const axesOf = ({ label }: Value): string => label.map((word) => split(word).axis ?? '').join('');
const isName = (word: string): boolean => NAMES.includes(split(word).stem);
const isAllowed = (word: string): boolean => isStem(split(word).stem);
const isAllowedLater = (word: string): boolean => isAllowed(word) || UNITS.includes(word);
const isNameOrUnit = (word: string): boolean => isName(word) || UNITS.includes(word);
const isInRange = ({ number }: Value): boolean => Math.abs(number) <= SENSOR_LIMIT;

/** Symbols in UTF-8 or Latin-1, as bytes, and the spellings of one unit. */
function plainText(line: string): string {
  return line
    .replace(/\xc2?\xb2/g, '2')
    .replace(/\xc2?\xb0/g, ' deg')
    .replace(/\xc2?\xb5|\xce\xbc/g, 'u')
    .replace(/m ?\/ ?s(\^2|\*\*2|2|\/s|s)|m ?s\^?-2/gi, ' mss ');
}

function valuesOf(text: string): { values: Value[]; trailing: string[] } {
  const values: Value[] = [];
  let label: string[] = [];
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^[a-z]/.test(token)) label.push(token);
    else {
      values.push({ number: Number(token) + 0, label });
      label = [];
    }
  }
  return { values, trailing: label };
}

function gravityAt(start: number, values: Value[], trailing: string[]): ExampleLine | undefined {
  const [x, y, z, next] = values.slice(start, start + 4);
  if (!x || !y || !z || ![x, y, z].every(isInRange)) return undefined;
  const axes = [x, y, z].map(axesOf).join();
  const isOwnGroup = x.label.some(isName) && NEXT_SENSOR.test(next?.label[0] ?? '');
  const isBare = (values.length === 3 || isOwnGroup) && (axes === ',,' || axes === 'x,,' || axes === 'xyz,,');
  if (axes !== 'x,y,z' && !isBare) return undefined;
  const later = [...y.label, ...z.label];
  if (!x.label.every(isAllowed) || !later.every(isAllowedLater)) return undefined;

  const gravity = { kind: 'gravity', x: x.number, y: y.number, z: z.number } as const;
  // The last word before a further number is that number's label, not this one's unit.
  const unit = next ? next.label.slice(0, -1).slice(0, 1) : trailing;
  if (x.label.some(isName) && (next || unit.every(isAllowedLater))) return { ...gravity, isNamed: true };
  if (start > 0 || !unit.every(isAllowedLater)) return undefined;
  return { ...gravity, isNamed: [...later, ...unit].some(isNameOrUnit) };
}

/** Python prints a dictionary in any order, so its keys must name both the sensor and the axis. */
function gravityByKeys(values: Value[]): ExampleLine | undefined {
  const named = values.filter(({ label }) => label.some(isName) && label.every(isAllowed));
  const [x, y, z] = [...'xyz'].map((axis) => named.find((value) => axesOf(value) === axis));
  if (!x || !y || !z || named.length > 3 || !named.every(isInRange)) return undefined;
  return { kind: 'gravity', x: x.number, y: y.number, z: z.number, isNamed: true };
}

function loneAxis([value, ...others]: Value[], trailing: string[]): ExampleLine | undefined {
  if (!value || others.length > 0 || !isInRange(value) || axesOf(value).length !== 1) return undefined;
  if (!value.label.every(isAllowed) || !trailing.every(isAllowedLater)) return undefined;
  const isNamed = [...value.label, ...trailing].some(isNameOrUnit);
  return { kind: 'axis', axis: axesOf(value), value: value.number, isNamed };
}

function readingOf(values: Value[], trailing: string[]): ExampleLine | undefined {
  return (
    values.map((_, start) => gravityAt(start, values, trailing)).find(Boolean) ??
    (trailing.length === 0 ? gravityByKeys(values) : undefined) ??
    loneAxis(values, trailing)
  );
}

/** Reads one line by itself. It never throws. */
export function parseExampleLine(line: string): ExampleLine {
  const framed = unframe(plainText(line));
  // A stray symbol is a sign of noise or of the wrong speed, so such a line is not searched for numbers.
  if ('fault' in framed || /[^\w\s.,:;=|/()[\]{}'"+!-]/.test(framed.body)) return { kind: 'unreadable' };
  const text = framed.body
    .toLowerCase()
    // The i2cdevlib sketch for the MPU-6050 prints "a/g:" and then both sensors' three numbers.
    .replace(/^a\/g:((?:\s+\S+){3})(?:\s+\S+){3}\s*$/, 'accel$1')
    // Some sketches number their sensor, as in "X1 = 0.5".
    .replace(/\b([xyz])1(?=\s*[=:])/g, '$1')
    .replace(ORIENTATION, '');
  const { values, trailing } = valuesOf(text);
  // Digits that run into each other, as in an address or a date, are not separate numbers.
  const areSeparate = !/\d[-+:/]\d|\.\d*\./.test(text);
  const reading = areSeparate && readingOf(values, trailing);
  if (reading) return reading;

  if (COMPLAINT.test(text)) return { kind: 'complaint' };
  if (values.length === 0 && /\bacc/.test(text)) return { kind: 'heading', isGravity: true };
  if (values.length === 0 && TURNING_OR_MAGNETISM.test(text)) return { kind: 'heading', isGravity: false };
  return {
    kind: TURNING_OR_MAGNETISM.test(text) || OTHER_QUANTITY.test(text) ? 'otherSensor' : 'unreadable',
  };
}
