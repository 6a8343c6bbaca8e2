// The drawings of docs/boards.md and docs/firmware.md.
import { boardPicture, type Link, type LinkedPart } from './board-picture.ts';
import {
  BOLD,
  caption,
  CENTRED,
  circle,
  ENDING,
  INK,
  METAL,
  OUTLINED,
  picture,
  pointer,
  rect,
  text,
  YELLOW,
} from './svg.ts';

const ANY_GROUND = 'All the GND pins are joined, so any of them will do. Go by the printed names.';

const button = (name: string, pin: string, ground = 'GND'): LinkedPart => ({
  name,
  kind: 'button',
  links: [
    ['one leg', pin],
    ['other leg', ground],
  ],
});

const sensor = (...pins: string[]): LinkedPart => ({
  name: 'MPU-6050',
  kind: 'sensor',
  links: ['VCC', 'GND', 'SDA', 'SCL'].map((leg, at) => [leg, pins[at] ?? '']),
});

const UNO_SENSOR = sensor('5V', 'GND', 'A4', 'A5');

const UNO_STICK: LinkedPart = {
  name: 'Joystick',
  kind: 'stick',
  links: [...['up', 'down', 'left', 'right'].map((leg, at): Link => [leg, `${8 + at}`]), ['ground', 'GND']],
};

const UNO_LCD: LinkedPart = {
  name: 'LCD',
  kind: 'lcd',
  links: [
    ['VCC', '3.3V'],
    ['RST', '3', 'chip: out 2, in 3'],
    ['CS or CE', '4', 'chip: out 4, in 5'],
    ['D/C', '5', 'chip: out 6, in 7'],
    ['DIN', '6', 'chip: out 10, in 9'],
    ['SCLK', '7', 'chip: out 12, in 11'],
    ['GND', 'GND'],
  ],
};

const UNO_FRAME: LinkedPart[] = [
  {
    name: 'Column sensors',
    kind: 'sensor',
    links: ['A0', 'A1', 'A2', 'A3', 'A4', 'A5', '8'].map((pin, at) => [`column ${at + 1}`, pin]),
  },
  { name: 'LED strip', kind: 'strip', links: [['data in', '13', '330 Ω resistor']] },
  {
    name: 'Servos',
    kind: 'servo',
    links: [
      ['aim signal', '9'],
      ['gate signal', '10'],
    ],
  },
];

const ARROW = ['..#..', '.###.', '#.#.#', '..#..', '..#..'];

const microbitPicture = (): string =>
  picture('How to hold the micro:bit', 380, [
    `<path d="M360 80V20" stroke="#5d5773" stroke-width="8"/>`,
    rect(344, 62, 32, 24, METAL, `rx="3" ${OUTLINED}`),
    rect(220, 80, 280, 226, INK, 'rx="22"'),
    rect(228, 272, 264, 34, YELLOW, 'rx="10"'),
    ...ARROW.flatMap((row, y) =>
      [...row].map((light, x) =>
        rect(311 + 22 * x, 126 + 24 * y, 10, 14, light === '#' ? '#ff4d4d' : '#4a4263', 'rx="2"'),
      ),
    ),
    ...Object.entries({ A: 256, B: 464 }).flatMap(([name, x]) => [
      rect(x - 18, 164, 36, 36, METAL, 'rx="4"'),
      circle(x, 182, 11, INK),
      text(x, 226, name, `${CENTRED} ${BOLD} font-size="18" fill="#fff"`),
    ]),
    pointer('M368 40H520'),
    ...caption(528, 38, 'USB cable', 'to the box'),
    pointer('M218 182H196'),
    ...caption(188, 180, 'Left thumb', 'A plays', ENDING),
    pointer('M502 182H520'),
    ...caption(528, 180, 'Right thumb', 'B pauses'),
    text(360, 348, 'Hold it flat, with this edge towards you', `${CENTRED} ${BOLD} font-size="16"`),
  ]);

export const boardPictures = (): Record<string, string> => ({
  'board-microbit': microbitPicture(),
  'board-pico': boardPicture(
    'Raspberry Pi Pico',
    [
      sensor('3V3(OUT), pin 36', 'GND, pin 38', 'GP4, pin 6', 'GP5, pin 7'),
      button('Button A', 'GP16, pin 21', 'GND, pin 23'),
      button('Button B', 'GP17, pin 22', 'GND, pin 23'),
    ],
    ANY_GROUND,
  ),
  'board-arduino': boardPicture(
    'Arduino Uno',
    [UNO_SENSOR, button('Button A', '4'), button('Button B', '5')],
    ANY_GROUND,
  ),
  'uno-buttons': boardPicture(
    'Arduino Uno',
    [UNO_STICK, button('Button A', '2'), button('Button B', '12'), button('Start', 'A0')],
    ANY_GROUND,
  ),
  'uno-shifter': boardPicture(
    'Arduino Uno',
    [UNO_LCD],
    'The chip is the 74HC4050. Its pin 1 goes to 3.3V, and its pins 8 and 14 go to GND.',
  ),
  'uno-sensor': boardPicture(
    'Arduino Uno',
    [UNO_SENSOR],
    'The 5V pin is only for a sensor board that has its own regulator.',
  ),
  'uno-frame': boardPicture(
    'Arduino Uno',
    UNO_FRAME,
    'Only signals are shown. Each part also needs power, and a ground that is joined to GND.',
  ),
});
