// Serial protocol, version 1, as the host sees it. docs/protocol.md is the reference.
import { type Control, CONTROLS, isControl, type PlayerNumber, PLAYERS } from './action.ts';
import { frame, type FrameFault, unframe } from './frame.ts';
import type { Output } from './output.ts';

export { MAX_LINE_BYTES, MAX_RAW_LINE_BYTES } from './frame.ts';

export const BAUD_RATE = 115_200;
/** The other speeds that may be asked for. */
export const BAUD_RANGE = { lowest: 300, highest: 4_000_000 };
/** How often a controller that sends `HELD` repeats it. */
export const HEARTBEAT_PERIOD_MS = 250;
/** A controller that has sent `HELD` is gone after this long without a good line. */
export const HEARTBEAT_TIMEOUT_MS = 1500;

const TEXT_COLUMNS = 14;
const TEXT_ROWS = 6;
const JOY_LIMIT = 1000;
/** What a 16-bit sensor can count, whatever its unit. */
export const SENSOR_LIMIT = 32_768;
const OUTPUT_KINDS = ['text', 'board', 'drop'] as const satisfies Output['kind'][];

/** `player` is undefined where the line names none, so that the host can seat the device. */
export type ControllerMessage =
  | { type: 'hello'; name: string }
  | { type: 'button'; player?: PlayerNumber; control: Control; pressed: boolean }
  /** -1000 to 1000, right and up positive. */
  | { type: 'joystick'; player?: PlayerNumber; x: number; y: number }
  /** In any unit. */
  | { type: 'acceleration'; player?: PlayerNumber; x: number; y: number; z: number }
  /** In degrees a second. */
  | { type: 'turnRate'; player?: PlayerNumber; x: number; y: number; z: number }
  | { type: 'column'; column: number }
  /** The heartbeat: of this player's `BTN` controls, these are down and all others are up. */
  | { type: 'held'; player?: PlayerNumber; controls: Control[] }
  /** All the controls that the controller has. */
  | { type: 'controls'; controls: Control[] }
  /** The controller reads and acknowledges the host's lines, and takes these outputs. */
  | { type: 'has'; outputs: Output['kind'][] }
  /** Acknowledges the host's line that had this checksum. */
  | { type: 'ok'; checksum: number }
  /** The dropper has finished; `seen` says whether the column's sensor saw the disc. */
  | { type: 'done'; column: number; seen: boolean };

export type LineFault = FrameFault | 'unknown' | 'malformed';

export type ParsedLine = ControllerMessage | { type: 'blank' } | { type: 'dropped'; reason: LineFault };

export type HostMessage =
  | { kind: 'identify' }
  | { kind: 'ping' }
  | { kind: 'bye' }
  | Extract<Output, { kind: 'text' | 'board' }>
  /** `id`, 1 to 255, lets the controller tell a repeated line from a second disc. */
  | { kind: 'drop'; column: number; id: number };

/** Python prints a very small number with an exponent. */
export const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/;
const ONLY_A_NUMBER = new RegExp(`^${NUMBER.source}$`);
/** What boards put between values, as when Python prints a tuple. */
const SEPARATORS = /[\s,()[\]{}]+/;
const BOOLEANS = new Map([
  ['true', 1],
  ['false', 0],
]);
const COLUMNS = [1, 2, 3, 4, 5, 6, 7];

/** NaN for a word that is no number. Adding zero turns -0 into 0. */
function numberOf(word = ''): number {
  return BOOLEANS.get(word) ?? (ONLY_A_NUMBER.test(word) ? Number(word) + 0 : NaN);
}

const isBit = (value: number): boolean => value === 0 || value === 1;

/** Reads the words after the keyword, which are in lower case. */
type Reader = (words: string[]) => ControllerMessage | null;

/** For a line of so many words, after which a player may be named. */
function forPlayer(
  count: (words: string[]) => number,
  read: (words: string[], player: PlayerNumber | undefined) => ControllerMessage | null,
): Reader {
  return (words) => {
    const own = count(words);
    const player = PLAYERS.find((each) => each === numberOf(words[own]));
    return words.length === own + (player ? 1 : 0) ? read(words.slice(0, own), player) : null;
  };
}

function vectorReader(type: 'acceleration' | 'turnRate'): Reader {
  return forPlayer(
    () => 3,
    (words, player) => {
      const [x = NaN, y = NaN, z = NaN] = words.map(numberOf);
      return [x, y, z].every((value) => Math.abs(value) <= SENSOR_LIMIT) ? { type, player, x, y, z } : null;
    },
  );
}

const READERS: Record<string, Reader> = {
  btn: forPlayer(
    () => 2,
    ([control = '', level], player) =>
      isControl(control) && isBit(numberOf(level))
        ? { type: 'button', player, control, pressed: numberOf(level) === 1 }
        : null,
  ),
  joy: forPlayer(
    () => 2,
    (words, player) => {
      const [x = NaN, y = NaN] = words.map((word) =>
        Math.max(-JOY_LIMIT, Math.min(JOY_LIMIT, numberOf(word))),
      );
      return Number.isNaN(x + y) ? null : { type: 'joystick', player, x, y };
    },
  ),
  acc: vectorReader('acceleration'),
  gyr: vectorReader('turnRate'),
  col([word, ...others]) {
    const column = numberOf(word);
    return COLUMNS.includes(column) && others.length === 0 ? { type: 'column', column } : null;
  },
  held: forPlayer(
    (words) => words.filter(isControl).length,
    (names, player) => {
      const controls = [...new Set(names)];
      return controls.every(isControl) ? { type: 'held', player, controls } : null;
    },
  ),
  controls: (names) =>
    names.length > 0 && names.every(isControl)
      ? { type: 'controls', controls: CONTROLS.filter((control) => names.includes(control)) }
      : null,
  // A later controller may name outputs that this host has never heard of.
  has: (names) =>
    names.every((name) => /^[a-z]+$/.test(name))
      ? { type: 'has', outputs: OUTPUT_KINDS.filter((kind) => names.includes(kind)) }
      : null,
  ok: ([sum = '', ...others]) =>
    /^[0-9a-f]{1,2}$/.test(sum) && others.length === 0 ? { type: 'ok', checksum: parseInt(sum, 16) } : null,
  done(words) {
    const [column = NaN, seen = NaN] = words.map(numberOf);
    const isValid = words.length === 2 && COLUMNS.includes(column) && isBit(seen);
    return isValid ? { type: 'done', column, seen: seen === 1 } : null;
  },
};

/** A name keeps its letter case and its punctuation. */
function readHello(text: string): ControllerMessage | null {
  const name = /^hello[ ,]+1[ ,]+(.+)$/i.exec(text)?.[1];
  return name ? { type: 'hello', name } : null;
}

/** Reads one line, with or without its line ending. It never throws. */
export function parseControllerLine(line: string): ParsedLine {
  const framed = unframe(line);
  if ('fault' in framed) return { type: 'dropped', reason: framed.fault };
  const text = framed.body.trim().replace(/\s+/g, ' ');
  if (text === '') return { type: 'blank' };
  // The keyword must come first, so that the tail of a line is never a message.
  const [first = '', ...rest] = text.toLowerCase().split(SEPARATORS);
  const keyword = first.replace(/:$/, '');
  if (keyword !== 'hello' && !Object.hasOwn(READERS, keyword)) return { type: 'dropped', reason: 'unknown' };
  const message = keyword === 'hello' ? readHello(text) : READERS[keyword]?.(rest.filter(Boolean));
  return message ?? { type: 'dropped', reason: 'malformed' };
}

/** What dropping an accent does not turn into ASCII. */
// prettier-ignore
const LCD_SPELLINGS: Record<string, string> = {
  ß: 'ss', œ: 'oe', Œ: 'OE', æ: 'ae', Æ: 'AE', '¡': '', '¿': '',
  '‘': "'", '’': "'", '«': '"', '»': '"', '„': '"', '“': '"', '”': '"', '–': '-', '−': '-',
};

/** Keeps what the LCD's font has, so that no text can end the row or the line, or fake a checksum. */
function lcdRow(text: string): string {
  return text
    .replace(/[^ -~]/g, (character) => LCD_SPELLINGS[character] ?? character)
    .replace(/\u00a0(?=[!?:])/g, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[\s\u00b7]+/g, ' ')
    .replace(/[^ -~]|[*|]/gu, '?')
    .trim()
    .slice(0, TEXT_COLUMNS)
    .trimEnd();
}

/** A flashing disc is written as its owner plus two. */
function ledCells(cells: string, winning: number[]): string {
  return [...cells]
    .map((cell, index) => (cell !== '0' && winning.includes(index) ? Number(cell) + 2 : cell))
    .join('');
}

function bodyOf(message: HostMessage): string {
  switch (message.kind) {
    case 'identify':
      return 'WHO';
    case 'ping':
      return 'PING';
    case 'bye':
      return 'BYE';
    case 'text':
      return `TEXT ${message.lines.slice(0, TEXT_ROWS).map(lcdRow).join('|')}`.trimEnd();
    case 'board':
      return `BOARD ${ledCells(message.cells, message.winning)}`;
    case 'drop':
      return `DROP ${message.column} ${message.id}`;
  }
}

/** The whole line, with its checksum and LF. */
export function formatHostLine(message: HostMessage): string {
  return frame(bodyOf(message));
}
