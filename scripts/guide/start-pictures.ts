// Draws the start of the build guide: the parts, writing the card, and logging in.
import { icon } from './icons.ts';
import { pi } from './pi-pictures.ts';
import {
  BLUE,
  BOLD,
  caption,
  CENTRED,
  GREEN,
  INK,
  METAL,
  MINT,
  ORANGE,
  OUTLINED,
  picture,
  PURPLE,
  RED,
  rect,
  text,
  wire,
  YELLOW,
} from './svg.ts';

const card = (x: number, y: number): string[] => [
  `<path d="M${x - 20} ${y - 28}h32v20l8 8v28h-40z"/>`,
  ...[0, 1, 2, 3, 4].map((at) => rect(x - 16 + 5.5 * at, y - 25, 3, 10, YELLOW)),
];

const lead = (x: number, y: number, colour: string, farEnd = INK): string[] => [
  wire(`M${x - 50} ${y}c30 -16 70 16 100 0`, colour),
  rect(x - 64, y - 4, 18, 9, INK),
  rect(x + 46, y - 4, 18, 9, farEnd, OUTLINED),
];

const PARTS: [name: string, note: string, draw: (x: number, y: number) => string[]][] = [
  ['Raspberry Pi 4', 'Model B', (x, y) => pi(x - 36, y - 58, 1.3)],
  [
    'Power supply',
    'USB-C, 5 V at 3 A',
    (x, y) => [
      wire(`M${x} ${y}c70 0 10 44 56 44`, INK),
      rect(x - 54, y - 30, 60, 60, '#fff', `rx="10" ${OUTLINED}`),
    ],
  ],
  ['microSD card', '8 GB or more', card],
  [
    'Screen cable',
    'micro HDMI to HDMI',
    (x, y) => [...lead(x, y, '#5d5773'), rect(x + 40, y - 13, 28, 26, METAL, OUTLINED)],
  ],
  [
    'Tilt sensor',
    'MPU-6050 (GY-521)',
    (x, y) => [
      ...Array.from({ length: 8 }, (_, at) => rect(x - 37 + 10 * at, y + 30, 4, 18, INK)),
      rect(x - 44, y - 36, 88, 70, MINT, `rx="6" ${OUTLINED}`),
      ...icon('sensor', x, y),
    ],
  ],
  [
    '5 jumper wires',
    'female to female',
    (x, y) => [RED, BLUE, GREEN, INK, PURPLE].flatMap((colour, at) => lead(x, y + 16 * (at - 2), colour)),
  ],
  [
    'Arcade button',
    'and its 2 wires',
    (x, y) => [
      ...icon('button', x, y - 24),
      ...lead(x, y + 18, ORANGE, METAL),
      ...lead(x, y + 36, INK, METAL),
    ],
  ],
  [
    'Cardboard box',
    'with foam pads',
    (x, y) => [
      rect(x - 56, y - 22, 112, 60, '#e2bd86', OUTLINED),
      rect(x - 60, y - 36, 120, 20, '#efd5aa', OUTLINED),
    ],
  ],
];

export const partsPicture = (): string =>
  picture(
    'The parts of the cheapest box',
    392,
    PARTS.flatMap(([name, note, draw], at) => {
      const [x, y] = [96 + 176 * (at % 4), 84 + 186 * Math.floor(at / 4)];
      return [...draw(x, y), ...caption(x, y + 82, name, note, CENTRED)];
    }),
  );

const laptop = (screenColour: string): string[] => [
  rect(40, 28, 380, 210, INK, 'rx="10"'),
  rect(50, 38, 360, 190, screenColour, 'rx="3"'),
  rect(20, 238, 420, 16, METAL, `rx="6" ${OUTLINED}`),
];

const arrow = (note: string): string[] => [
  `<path d="M450 128h70v-12l26 18l-26 18v-12h-70z" fill="${PURPLE}"/>`,
  text(494, 104, note, `${CENTRED} ${BOLD}`),
];

const IMAGER_CHOICES = {
  Device: 'Raspberry Pi 4',
  OS: 'Raspberry Pi OS Lite (64-bit)',
  Hostname: 'arcade',
  User: 'maker',
  'Wi-Fi': 'your own network',
  SSH: 'on',
};

export const cardPicture = (): string =>
  picture('What Raspberry Pi Imager writes on the card', 280, [
    ...laptop('#fff'),
    text(66, 64, 'Your choices in Imager', `${BOLD} font-size="16"`),
    ...Object.entries(IMAGER_CHOICES).flatMap(([name, choice], at) => [
      text(66, 94 + 24 * at, name),
      text(156, 94 + 24 * at, choice, BOLD),
    ]),
    ...arrow('Write'),
    ...card(620, 134),
    ...caption(620, 192, 'The card', 'is erased first', CENTRED),
  ]);

const LOGIN = [
  ['> ', 'ssh maker@arcade.local'],
  ['Are you sure you want to continue', ''],
  ['connecting? ', 'yes'],
  ["maker@arcade.local's password:", ''],
  ['', ''],
  ['maker@arcade:~ $', ''],
];

export const loginPicture = (): string =>
  picture('Logging in to the Pi from your computer', 304, [
    ...laptop('#2b2150'),
    ...LOGIN.map(([shown, typed], at) =>
      text(
        66,
        70 + 27 * at,
        `${shown}<tspan fill="${YELLOW}" ${BOLD}>${typed}</tspan>`,
        'font-family="monospace" font-size="15" fill="#fff"',
      ),
    ),
    text(230, 284, 'You type the yellow words, and your password.', CENTRED),
    ...arrow('Network'),
    ...pi(576, 52, 1.7),
    ...caption(624, 232, 'The Pi', 'is called arcade', CENTRED),
  ]);
