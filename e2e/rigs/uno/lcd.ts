// A PCD8544 on pins 3 to 7, decoded from the levels on its wires.
import { GLYPHS } from '../../../scripts/firmware/font.ts';
import type { Chip } from './chip.ts';

export const LCD_WIDTH = 84;
export const LCD_HEIGHT = 48;
const [RST, CS, DC, DIN, SCLK] = [3, 4, 5, 6, 7];

/** Rows of `#` for dark and `.` for light. */
export type Picture = readonly string[];

export interface Lcd {
  /** The last whole picture. It is blank until the display has been reset, powered up and switched on. */
  picture(): Picture;
  frames(): number;
  isReceiving(): boolean;
  /** The picture's rows of text, read back by their shapes. */
  text(): string[];
}

/** Whether the sprite is at this place. Its spaces, and what is past the edge, match anything. */
export function stands(picture: Picture, sprite: Picture, left: number, top: number): boolean {
  return sprite.every((row, y) => {
    const shown = picture[top + y] ?? '';
    for (let x = Math.max(0, -left); x < row.length && left + x < shown.length; x++) {
      if (row[x] !== ' ' && row[x] !== shown[left + x]) return false;
    }
    return true;
  });
}

/** Whether the whole sprite is anywhere in the picture. */
export function contains(picture: Picture, sprite: Picture): boolean {
  for (let top = 0; top + sprite.length <= LCD_HEIGHT; top++) {
    for (let left = 0; left + (sprite[0]?.length ?? 0) <= LCD_WIDTH; left++) {
      if (stands(picture, sprite, left, top)) return true;
    }
  }
  return false;
}

const LETTERS = new Map(GLYPHS.map((rows, index) => [rows.join('.') + '.', String.fromCharCode(32 + index)]));

/** The line's letters, if all its ink is letters of this size. */
function readLine(picture: Picture, top: number, scale: number): string | undefined {
  const blank = '.'.repeat(6 * scale);
  const rows = picture.slice(top, top + 8 * scale).map((row) => blank + row + blank + blank);
  const shrunk = rows.filter((_, y) => y % scale === 0);
  for (let shift = 0; shift < 6 * scale; shift++) {
    const letters: (string | undefined)[] = [];
    for (let left = shift; left < LCD_WIDTH + blank.length && letters.every(Boolean); left += 6 * scale) {
      const cell = shrunk.map((row) => [0, 1, 2, 3, 4, 5].map((x) => row[left + x * scale]).join(''));
      letters.push(LETTERS.get(cell.join('')));
    }
    if (letters.every(Boolean)) return letters.join('').trim();
  }
  return undefined;
}

function readText(picture: Picture): string[] {
  const lines: string[] = [];
  for (let top = 0; top < LCD_HEIGHT; top += 8) {
    const isDoubled = picture.slice(top, top + 16).every((row, y) => row === picture[top + (y ^ 1)]);
    const large = isDoubled && readLine(picture, top, 2);
    const line = large || readLine(picture, top, 1);
    if (line) lines.push(line);
    if (large) top += 8;
  }
  return lines;
}

export function attachLcd(chip: Chip): Lcd {
  const memory = new Uint8Array((LCD_WIDTH * LCD_HEIGHT) / 8);
  let shown = memory.slice();
  let frames = 0;
  let [x, bank, shifted, bits] = [0, 0, 0, 0];
  const mode = { wasReset: false, powered: false, extended: false, normal: false, voltage: 0 };

  function command(byte: number): void {
    if ((byte & 0xf8) === 0x20) Object.assign(mode, { powered: !(byte & 4), extended: !!(byte & 1) });
    else if (mode.extended) mode.voltage = byte & 0x80 ? byte & 0x7f : mode.voltage;
    else if (byte & 0x80) x = byte & 0x7f;
    else if (byte & 0x40) bank = byte & 7;
    else if ((byte & 0xfa) === 0x08) mode.normal = byte === 0x0c;
  }

  function data(byte: number): void {
    const next = (bank * LCD_WIDTH + x + 1) % memory.length;
    memory[bank * LCD_WIDTH + x] = byte;
    [bank, x] = [Math.floor(next / LCD_WIDTH), next % LCD_WIDTH];
    if (next !== 0 || !(mode.wasReset && mode.powered && mode.normal && mode.voltage > 0)) return;
    shown = memory.slice();
    frames++;
  }

  chip.onOutput(RST, (level) => (mode.wasReset ||= level === false));
  chip.onOutput(CS, () => (bits = 0));
  chip.onOutput(SCLK, (level) => {
    if (!level || chip.output(CS) !== false || !chip.output(RST)) return;
    shifted = ((shifted << 1) | Number(chip.output(DIN))) & 0xff;
    if (++bits % 8 === 0) (chip.output(DC) ? data : command)(shifted);
  });

  function picture(): Picture {
    return Array.from({ length: LCD_HEIGHT }, (_, y) => {
      const columns = shown.subarray((y >> 3) * LCD_WIDTH, ((y >> 3) + 1) * LCD_WIDTH);
      return Array.from(columns, (column) => ((column >> (y & 7)) & 1 ? '#' : '.')).join('');
    });
  }

  return {
    picture,
    frames: () => frames,
    isReceiving: () => chip.output(CS) === false,
    text: () => readText(picture()),
  };
}
