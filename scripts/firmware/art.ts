// Packs the font and the kiosk's Flappy Chip pictures into a C++ header, so that each is drawn only once.
import * as flappy from '../../apps/flappy/art.ts';
import { GLYPHS } from './font.ts';

export const ART_HEADER_PATH = 'firmware-protocol/uno/art.h';

const STRIP_HEIGHT = 8;
const BYTES_A_LINE = 16;

function columnOf(rows: readonly string[], x: number, marks: string): number {
  return rows.reduce((bits, row, y) => (marks.includes(row[x] ?? ' ') ? bits | (1 << y) : bits), 0);
}

const columnsOf = (rows: readonly string[]): number[] => [...(rows[0] ?? '')].map((_, x) => x);

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}

function packSprite(sprite: flappy.Sprite): number[] {
  const strips = chunks(sprite, STRIP_HEIGHT);
  const pixels = strips.flatMap((rows) =>
    columnsOf(rows).flatMap((x) => [columnOf(rows, x, '#'), columnOf(rows, x, '#.')]),
  );
  return [columnsOf(sprite).length, strips.length, ...pixels];
}

function digitSprite(digit: number): flappy.Sprite {
  const width = flappy.DIGIT_WIDTH;
  const rows = flappy.DIGITS.map((row) => `.${row.substring(digit * width, (digit + 1) * width)}`);
  const edge = '.'.repeat(width + 1);
  return [edge, ...rows, edge];
}

function listOf(bytes: number[], indent: string): string {
  const words = bytes.map((byte) => `0x${byte.toString(16).padStart(2, '0')}`);
  return chunks(words, BYTES_A_LINE)
    .map((line) => line.join(', '))
    .join(`,\n${indent}`);
}

function table(name: string, rows: number[][]): string {
  const body = rows.map((row) => `  {${listOf(row, '   ')}},\n`).join('');
  return `const uint8_t ${name}[][${rows[0]?.length}] PROGMEM = {\n${body}};`;
}

export function artHeader(): string {
  const { CHIP_GLIDING, CHIP_FLAPPING, CHIP_DEAD, TUBE_RIM, SKYLINE, GROUND, CLOUD } = flappy;
  const { TITLE_FLAPPY, TITLE_CHIP, PRESS, CROWN } = flappy;
  const TUBE_SHAFT = Array.from({ length: STRIP_HEIGHT }, () => flappy.TUBE_SHAFT).flat();
  const sprites = {
    ...{ CHIP_GLIDING, CHIP_FLAPPING, CHIP_DEAD, TUBE_SHAFT, TUBE_RIM, SKYLINE, GROUND, CLOUD },
    ...{ TITLE_FLAPPY, TITLE_CHIP, PRESS, CROWN },
  };
  const digits = Array.from({ length: 10 }, (_, digit) => packSprite(digitSprite(digit)));
  const lengths = {
    CHIP_MARGIN_LEFT: flappy.CHIP_MARGIN.left,
    CHIP_MARGIN_TOP: flappy.CHIP_MARGIN.top,
    DIGIT_WIDTH: flappy.DIGIT_WIDTH,
    RIM_HEIGHT: TUBE_RIM.length,
    SKYLINE_HEIGHT: SKYLINE.length,
    GROUND_HEIGHT: GROUND.length,
  };
  const font = GLYPHS.map((rows) => columnsOf(rows).map((x) => columnOf(rows, x, '#')));
  return [
    '// Written by `npm run firmware` from apps/flappy/art.ts and scripts/firmware/font.ts; edit those.',
    '// A sprite is its width, its number of strips eight pixels tall, then ink and mask for each column of each.',
    '#pragma once\n#include <avr/pgmspace.h>\n\nnamespace art {\n',
    ...Object.entries(lengths).map(([name, pixels]) => `constexpr int8_t ${name} = ${pixels};`),
    ...Object.entries(sprites).map(
      ([name, sprite]) => `const uint8_t ${name}[] PROGMEM = {\n  ${listOf(packSprite(sprite), '  ')}};`,
    ),
    table('DIGITS', digits),
    table('FONT', font),
    '\n}  // namespace art\n',
  ].join('\n');
}
