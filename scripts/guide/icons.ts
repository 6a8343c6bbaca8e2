// Small pictures of parts, each about 50 pixels across and centred on a point.
import { BLUE, circle, INK, METAL, OUTLINED, rect, RED, YELLOW } from './svg.ts';

const ICONS = {
  sensor: (x, y) => [rect(x - 22, y - 22, 44, 44, INK, 'rx="4"'), circle(x - 13, y - 13, 3, '#fff')],
  button: (x, y) => [circle(x, y, 22, INK), circle(x, y, 16, '#ff6b6b')],
  stick: (x, y) => [
    rect(x - 26, y + 20, 52, 8, INK, 'rx="4"'),
    rect(x - 3, y - 6, 6, 28, INK),
    circle(x, y - 12, 15, '#ff6b6b', OUTLINED),
  ],
  lcd: (x, y) => [
    rect(x - 28, y - 22, 56, 44, METAL, `rx="4" ${OUTLINED}`),
    rect(x - 21, y - 13, 42, 26, '#b7d5a0', OUTLINED),
  ],
  servo: (x, y) => [
    rect(x - 24, y - 8, 48, 28, BLUE, `rx="3" ${OUTLINED}`),
    rect(x - 28, y - 18, 40, 8, '#fff', `rx="4" ${OUTLINED}`),
  ],
  strip: (x, y) => [
    rect(x - 32, y - 10, 64, 20, INK, 'rx="3"'),
    ...[RED, YELLOW, RED].map((colour, at) => circle(x + 20 * (at - 1), y, 6, colour)),
  ],
} satisfies Record<string, (x: number, y: number) => string[]>;

export type Icon = keyof typeof ICONS;

export const icon = (kind: Icon, x: number, y: number): string[] => ICONS[kind](x, y);
