// Serial protocol, version 1, as the host sees it. docs/protocol.md is the reference.
import { type Control, isControl, type PlayerNumber, PLAYERS } from './action.ts';
import { frame, type FrameFault, unframe } from './frame.ts';
import type { Output } from './output.ts';

export { MAX_LINE_BYTES } from './frame.ts';

export const BAUD_RATE = 115_200;
/** How often a controller that sends `HELD` repeats it. */
export const HEARTBEAT_PERIOD_MS = 250;
/** A controller that has sent `HELD` is gone after this long without a good line. */
export const HEARTBEAT_TIMEOUT_MS = 1500;

const TEXT_COLUMNS = 14;
const TEXT_ROWS = 6;
const JOY_LIMIT = 1000;
const ACC_LIMIT_MG = 32_768;
const OUTPUT_KINDS = ['text', 'board', 'drop'] as const satisfies Output['kind'][];

/** `player` is undefined where the line names none, so that the host can seat the device. */
export type ControllerMessage =
  | { type: 'hello'; name: string }
  | { type: 'button'; player?: PlayerNumber; control: Control; pressed: boolean }
  /** -1000 to 1000, right and up positive. */
  | { type: 'joystick'; player?: PlayerNumber; x: number; y: number }
  /** In milli-g. */
  | { type: 'acceleration'; player?: PlayerNumber; x: number; y: number; z: number }
  | { type: 'column'; column: number }
  /** The heartbeat: of this player's `BTN` controls, these are down and all others are up. */
  | { type: 'held'; player?: PlayerNumber; controls: Control[] }
  /** The controller reads and acknowledges the host's lines, and takes these outputs. */
  | { type: 'has'; outputs: Output['kind'][] }
  /** Acknowledges the host's line that had this checksum. */
  | { type: 'ok'; checksum: number }
  /** The dropper has finished; `seen` says whether the column's sensor saw the disc. */
  | { type: 'done'; column: number; seen: boolean };

export type ParsedLine =
  ControllerMessage | { type: 'blank' } | { type: 'dropped'; reason: FrameFault | 'unknown' | 'malformed' };

export type HostMessage =
  | { kind: 'identify' }
  | { kind: 'ping' }
  | { kind: 'bye' }
  | Extract<Output, { kind: 'text' | 'board' }>
  /** `id`, 1 to 255, lets the controller tell a repeated line from a second disc. */
  | { kind: 'drop'; column: number; id: number };

const PLAYER = '(?: (?<player>[1-4]))?';
const WHOLE = '([-+]?\\d+)';
const DECIMAL = '([-+]?(?:\\d+(?:\\.\\d*)?|\\.\\d+))';

interface Rule {
  /** Matches what follows the keyword, with single spaces between its words. */
  shape: RegExp;
  read(fields: string[], player: PlayerNumber | undefined): ControllerMessage | null;
}

const rule = (shape: string, read: Rule['read']): Rule => ({ shape: new RegExp(`^${shape}$`, 'i'), read });
const wordsOf = (text = ''): string[] => text.toLowerCase().split(' ').filter(Boolean);
const within = (limit: number, ...values: number[]): boolean => values.every((v) => Math.abs(v) <= limit);
/** Adding zero turns -0 into 0. */
const numberOf = (text = ''): number => Number(text) + 0;

const RULES: Record<string, Rule> = {
  HELLO: rule(' 1 (.+)', ([name = '']) => ({ type: 'hello', name })),
  BTN: rule(` ([a-z]+) ([01])${PLAYER}`, ([name = '', level], player) => {
    const control = name.toLowerCase();
    return isControl(control) ? { type: 'button', player, control, pressed: level === '1' } : null;
  }),
  JOY: rule(` ${WHOLE} ${WHOLE}${PLAYER}`, (fields, player) => {
    const [x, y] = [numberOf(fields[0]), numberOf(fields[1])];
    return within(JOY_LIMIT, x, y) ? { type: 'joystick', player, x, y } : null;
  }),
  ACC: rule(` ${DECIMAL} ${DECIMAL} ${DECIMAL}${PLAYER}`, (fields, player) => {
    const [x, y, z] = [numberOf(fields[0]), numberOf(fields[1]), numberOf(fields[2])];
    return within(ACC_LIMIT_MG, x, y, z) ? { type: 'acceleration', player, x, y, z } : null;
  }),
  COL: rule(' ([1-7])', ([column]) => ({ type: 'column', column: Number(column) })),
  HELD: rule(`((?: [a-z]+)*)${PLAYER}`, ([names], player) => {
    const controls = [...new Set(wordsOf(names))];
    return controls.every(isControl) ? { type: 'held', player, controls } : null;
  }),
  // A later controller may name outputs that this host has never heard of.
  HAS: rule('((?: [a-z]+)*)', ([names]) => ({
    type: 'has',
    outputs: OUTPUT_KINDS.filter((kind) => wordsOf(names).includes(kind)),
  })),
  OK: rule(' ([0-9a-f]{2})', ([sum = '']) => ({ type: 'ok', checksum: parseInt(sum, 16) })),
  DONE: rule(' ([1-7]) ([01])', ([column, seen]) => ({
    type: 'done',
    column: Number(column),
    seen: seen === '1',
  })),
};

/** Reads one line, with or without its line ending. It never throws. */
export function parseControllerLine(line: string): ParsedLine {
  const framed = unframe(line);
  if ('fault' in framed) return { type: 'dropped', reason: framed.fault };
  const text = framed.body.trim().replace(/\s+/g, ' ');
  const [keyword] = text.split(' ', 1);
  if (!keyword) return { type: 'blank' };
  const known = RULES[keyword.toUpperCase()];
  if (!known) return { type: 'dropped', reason: 'unknown' };
  const match = known.shape.exec(text.slice(keyword.length));
  const message = match && known.read(match.slice(1), PLAYERS[Number(match.groups?.player) - 1]);
  return message ?? { type: 'dropped', reason: 'malformed' };
}

/** Keeps what the LCD's font has, so that no text can end the row or the line, or fake a checksum. */
function lcdRow(text: string): string {
  return text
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
