// Draws some parts and their wires beside the header, seen with the card end at the top.
import { HEADER } from '../../electron/ipc/hardware.ts';
import {
  BLUE,
  BOLD,
  CENTRED,
  circle,
  ENDING,
  GREEN,
  INK,
  MINT,
  ORANGE,
  OUTLINED,
  picture,
  PURPLE,
  RED,
  rect,
  text,
  WIDTH,
  wire,
  YELLOW,
} from './svg.ts';
import { icon } from './icons.ts';
import type { Part, Wire } from './wires.ts';

const [MIDDLE, ROW_HEIGHT, PART_WIDTH, PART_DISTANCE] = [WIDTH / 2, 38, 220, 120];

const COLOURS: Partial<Record<Wire['carries'], string>> = {
  '3V3': RED,
  GND: INK,
  SDA: BLUE,
  SCL: GREEN,
  up: BLUE,
  down: GREEN,
  left: PURPLE,
};

/** -1 is the left, where the odd pins are. */
const sideOf = (pin: number): number => (pin % 2 === 1 ? -1 : 1);
const xOf = (pin: number): number => MIDDLE + 19 * sideOf(pin);
const yOf = (pin: number): number => 100 + Math.floor((pin - 1) / 2) * ROW_HEIGHT;

function drawPart({ name, kind, wires }: Part): string[] {
  const side = sideOf(wires[0]?.pin ?? 1);
  const edge = MIDDLE + side * PART_DISTANCE;
  // A wire to the far row passes between two pins of the near one.
  const heightOf = ({ pin }: Wire): number => yOf(pin) + (sideOf(pin) === side ? 0 : ROW_HEIGHT / 2);
  const top = Math.min(...wires.map(heightOf)) - 30;
  const bottom = Math.max(...wires.map(heightOf)) + 30;
  const [iconX, middle] = [edge + side * (PART_WIDTH - 52), (top + bottom) / 2];
  return [
    rect(
      side < 0 ? edge - PART_WIDTH : edge,
      top,
      PART_WIDTH,
      bottom - top,
      kind === 'sensor' ? MINT : '#fff',
      `rx="10" ${OUTLINED}`,
    ),
    ...icon(kind, iconX, middle - 12),
    text(iconX, middle + (kind === 'stick' ? 36 : 31), name, `${CENTRED} ${BOLD} font-size="16"`),
    ...wires.flatMap((each) => {
      const y = heightOf(each);
      const path = `M${edge} ${y}H${MIDDLE}L${xOf(each.pin)} ${yOf(each.pin)}`;
      const straight = `M${edge} ${y}H${xOf(each.pin)}`;
      return [
        wire(sideOf(each.pin) === side ? straight : path, COLOURS[each.carries] ?? ORANGE, each.isOptional),
        circle(edge, y, 6, YELLOW, OUTLINED),
        text(edge + 14 * side, y + 5, each.leg, side < 0 ? ENDING : ''),
        ...(each.isOptional
          ? [text(edge + 14 * side, y - 13, 'if it has one:', side < 0 ? ENDING : '')]
          : []),
      ];
    }),
  ];
}

/** `earlier` are the parts that an earlier step has wired. */
export function wiringPicture(title: string, parts: readonly Part[], earlier: readonly Part[] = []): string {
  const pinsOf = (some: readonly Part[]): number[] =>
    some.flatMap(({ wires }) => wires.map(({ pin }) => pin));
  const [used, taken] = [pinsOf(parts), pinsOf(earlier)];
  const lastPin = 2 * Math.ceil(Math.max(...used) / 2);
  const bottom = yOf(lastPin) + 52;
  const drawPin = (pin: number): string[] => [
    used.includes(pin)
      ? circle(xOf(pin), yOf(pin), 14, YELLOW, OUTLINED)
      : circle(xOf(pin), yOf(pin), 13, taken.includes(pin) ? '#6b5aa8' : '#fff'),
    text(
      xOf(pin),
      yOf(pin) + 5,
      pin,
      `${CENTRED} ${used.includes(pin) ? BOLD : taken.includes(pin) ? 'fill="#fff"' : ''}`,
    ),
  ];
  const note =
    earlier.length > 0 ? 'The dark pins already have wires.' : 'Pins 2 and 4 are 5 V. Put nothing on them.';
  return picture(title, bottom + 48, [
    text(MIDDLE, 34, title, `${CENTRED} ${BOLD} font-size="20"`),
    text(MIDDLE, 64, 'Card end', CENTRED),
    rect(MIDDLE - 42, yOf(1) - 26, 84, bottom - yOf(1) + 26, '#d9d0f0', 'rx="8"'),
    ...parts.flatMap(drawPart),
    ...Array.from({ length: lastPin }, (_, index) => drawPin(index + 1)).flat(),
    ...(lastPin < HEADER.length ? [-26, -19, -12] : []).map((up) => circle(MIDDLE, bottom + up, 2, INK)),
    text(MIDDLE, bottom + 28, `The even pins are along the edge of the board. ${note}`, CENTRED),
  ]);
}
