// Draws the Pi with its sockets named, and the Pi in a cardboard box.
import {
  BLUE,
  BOLD,
  caption,
  CENTRED,
  circle,
  ENDING,
  GREEN,
  INK,
  METAL,
  MINT,
  ORANGE,
  OUTLINED,
  picture,
  pointer,
  RED,
  rect,
  text,
  wire,
  YELLOW,
} from './svg.ts';

/** A Pi 4 from above with its card at the top, at `scale` pixels to the millimetre. */
export function pi(left: number, top: number, scale: number): string[] {
  const socket = (x: number, y: number, width: number, height: number, fill = METAL): string =>
    rect(x, y, width, height, fill, `rx="0.6" stroke="${INK}" stroke-width="0.4"`);
  const headerPins = Array.from({ length: 40 }, (_, index) =>
    circle(
      index % 2 === 0 ? 51.23 : 53.77,
      (837 + 254 * Math.floor(index / 2)) / 100,
      index === 0 ? 1.1 : 0.6,
      index === 0 ? '#ff6b6b' : YELLOW,
    ),
  );
  return [
    `<g transform="translate(${left} ${top}) scale(${scale})">`,
    socket(22.5, -3, 11, 8, INK),
    rect(0, 0, 56, 85, '#2fae6e', `rx="3" stroke="${INK}" stroke-width="0.5"`),
    ...[3.5, 52.5].flatMap((x) => [3.5, 61.5].map((y) => circle(x, y, 1.5, '#fff'))),
    socket(-1.5, 6.7, 7.5, 9),
    ...[26, 39.5].map((y) => socket(-1.5, y - 3.5, 8, 7)),
    socket(-2.5, 50.5, 15, 7, INK),
    ...[9, 27].map((x) => socket(x - 7, 70, 14, 17.5)),
    socket(37.75, 66.5, 16, 21),
    socket(25, 22, 15, 15),
    socket(49.7, 6.8, 5.6, 51.4, INK),
    ...headerPins,
    socket(7, 0.8, 2, 2, '#ff4d4d'),
    socket(10.5, 0.8, 2, 2, '#c6ff4d'),
    '</g>',
  ];
}

export const socketsPicture = (): string =>
  picture("The Raspberry Pi 4's sockets", 524, [
    ...pi(260, 90, 4.2),
    pointer('M378 77V50H440'),
    ...caption(448, 48, '1. The microSD card', 'goes in on the underside'),
    pointer('M254 199H222'),
    ...caption(214, 197, '2. The screen', 'HDMI0, next to the power', ENDING),
    pointer('M254 137H222'),
    ...caption(214, 135, '3. Power, last of all', 'USB-C', ENDING),
    pointer('M301 88V50H222'),
    ...caption(214, 48, 'Lights', 'red: power, green: card', ENDING),
    pointer('M250 317H222'),
    ...caption(214, 315, 'A speaker', 'if the screen is silent', ENDING),
    pointer('M475 120V116H522'),
    ...caption(530, 114, 'Pin 1', 'is on the inner row'),
    pointer('M493 240H522'),
    ...caption(530, 238, 'The header', 'has 40 pins for wires'),
    ...caption(336, 486, 'USB', 'gamepads', CENTRED),
    ...caption(452, 486, 'Network', 'if not Wi-Fi', CENTRED),
  ]);

export const cardboardPicture = (): string =>
  picture('The cheapest box, seen from above', 500, [
    rect(130, 60, 480, 370, '#e2bd86', `rx="6" ${OUTLINED}`),
    rect(142, 72, 456, 346, '#efd5aa'),
    `<path d="M240 148H190Q176 148 176 134V20M240 189H180Q162 189 162 171V20" fill="none" stroke="#5d5773" stroke-width="8"/>`,
    rect(150, 86, 38, 26, '#fff', `opacity="0.85" ${OUTLINED}`),
    ...pi(244, 116, 2.8),
    wire('M387 139C420 110 440 120 470 130', RED),
    wire('M387 146C420 124 440 132 470 141', BLUE),
    wire('M387 154C420 138 440 144 470 152', GREEN),
    wire('M387 168C420 156 440 156 470 163', INK),
    wire('M395 196C470 196 520 250 526 312', ORANGE),
    wire('M395 203C450 210 500 260 512 316', INK),
    rect(466, 118, 76, 58, MINT, `rx="5" ${OUTLINED}`),
    text(480, 153, 'X', `${BOLD} font-size="16"`),
    `<path d="M498 145H520V139L532 147L520 155V149H498Z"/>`,
    text(506, 106, 'Sensor, stuck flat', `${CENTRED} ${BOLD} font-size="16"`),
    circle(530, 346, 40, INK),
    circle(530, 346, 31, '#ff6b6b'),
    text(530, 355, 'A', `${CENTRED} ${BOLD} font-size="26"`),
    pointer('M614 346H570'),
    ...caption(620, 344, 'Button', 'in the lid'),
    pointer('M150 99H122'),
    ...caption(116, 97, 'Tape', 'takes the pull', ENDING),
    text(194, 36, 'To the screen and the power supply'),
    text(370, 468, 'You hold the box from this side', `${CENTRED} ${BOLD} font-size="16"`),
  ]);
