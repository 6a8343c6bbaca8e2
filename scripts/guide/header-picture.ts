// Draws all 40 pins, each with the job that a new box gives it.
import { DEFAULT_PINS } from '../../electron/config/pins.ts';
import { HEADER } from '../../electron/ipc/hardware.ts';
import {
  BOLD,
  CENTRED,
  circle,
  ENDING,
  INK,
  MINT,
  OUTLINED,
  picture,
  rect,
  text,
  WIDTH,
  YELLOW,
} from './svg.ts';

const [MIDDLE, TOP, ROW_HEIGHT] = [WIDTH / 2, 96, 31];
const GREY = '#b9b3c9';

const OTHER_JOBS: Record<string, [job: string, colour: string]> = {
  '3V3': ['power for sensors', '#ffb36b'],
  '5V': ['leave empty', '#ff6b6b'],
  GND: ['', INK],
  0: ['reserved', GREY],
  1: ['reserved', GREY],
  2: ["the sensor's SDA", MINT],
  3: ["the sensor's SCL", MINT],
  14: ['reserved', GREY],
  15: ['reserved', GREY],
};

function jobOf(use: number | string): [job: string, colour: string] {
  const bound = [...DEFAULT_PINS[1], ...DEFAULT_PINS[2]].find(({ pin }) => pin === use);
  if (bound) return [`player ${bound.player}: ${bound.control}`, bound.player === 1 ? YELLOW : '#8fd3ff'];
  return OTHER_JOBS[use] ?? ['free', '#fff'];
}

function drawPin(use: number | string, index: number): string[] {
  const side = index % 2 === 0 ? -1 : 1;
  const y = TOP + Math.floor(index / 2) * ROW_HEIGHT;
  const [job, colour] = jobOf(use);
  const name = { '3V3': '3.3 V', '5V': '5 V', GND: 'ground' }[use] ?? `GPIO${use}`;
  const anchor = side < 0 ? ENDING : '';
  return [
    circle(MIDDLE + 19 * side, y, 13, colour, OUTLINED),
    text(MIDDLE + 19 * side, y + 5, index + 1, `${CENTRED} ${colour === INK ? 'fill="#fff"' : ''}`),
    text(MIDDLE + 54 * side, y + 5, name, anchor),
    text(MIDDLE + 130 * side, y + 5, job, `${anchor} ${job.startsWith('player') ? BOLD : ''}`),
  ];
}

export const headerPicture = (): string =>
  picture("The job of each pin on the Raspberry Pi's header", TOP + 20 * ROW_HEIGHT + 14, [
    text(MIDDLE, 34, 'Every pin of the header', `${CENTRED} ${BOLD} font-size="20"`),
    text(MIDDLE, 62, 'Card end', CENTRED),
    rect(MIDDLE - 42, TOP - 22, 84, 19 * ROW_HEIGHT + 44, '#d9d0f0', 'rx="8"'),
    ...HEADER.flatMap(drawPin),
  ]);
