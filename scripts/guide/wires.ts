// The wires of docs/build.md and docs/wiring.md, by their physical pins. A test holds the pages and the defaults to these.
import type { Control } from '../../firmware-protocol/action.ts';

export interface Wire {
  /** Where it starts on the part. */
  leg: string;
  pin: number;
  /** What that pin has to be. */
  carries: Control | 'SDA' | 'SCL' | '3V3' | 'GND';
  isOptional?: boolean;
}

export interface Part {
  name: string;
  kind: 'sensor' | 'button' | 'stick';
  wires: Wire[];
}

/** Each part has a ground pin to itself, so that no wires have to be joined. */
const button = (name: string, carries: Control, pin: number, groundPin: number): Part => ({
  name,
  kind: 'button',
  wires: [
    { leg: 'one leg', pin, carries },
    { leg: 'other leg', pin: groundPin, carries: 'GND' },
  ],
});

export const CHEAPEST_BOX: Part[] = [
  {
    name: 'Sensor',
    kind: 'sensor',
    wires: [
      { leg: 'VCC or VIN', pin: 1, carries: '3V3' },
      { leg: 'SDA', pin: 3, carries: 'SDA' },
      { leg: 'SCL', pin: 5, carries: 'SCL' },
      { leg: 'GND', pin: 9, carries: 'GND' },
      { leg: 'CS or NCS', pin: 17, carries: '3V3', isOptional: true },
    ],
  },
  button('Button A', 'a', 18, 20),
];

export const FULL_BOX_EXTRAS: Part[] = [
  {
    name: 'Joystick',
    kind: 'stick',
    wires: [
      { leg: 'up', pin: 11, carries: 'up' },
      { leg: 'down', pin: 13, carries: 'down' },
      { leg: 'ground', pin: 14, carries: 'GND' },
      { leg: 'left', pin: 15, carries: 'left' },
      { leg: 'right', pin: 16, carries: 'right' },
    ],
  },
  button('Button B', 'b', 22, 30),
  button('Start', 'start', 29, 25),
];

/** The header has no ground pin left over for this player's Start. */
export const SECOND_PLAYER: Part[] = [
  {
    name: 'Joystick',
    kind: 'stick',
    wires: [
      { leg: 'up', pin: 35, carries: 'up' },
      { leg: 'down', pin: 36, carries: 'down' },
      { leg: 'left', pin: 37, carries: 'left' },
      { leg: 'right', pin: 38, carries: 'right' },
      { leg: 'ground', pin: 39, carries: 'GND' },
    ],
  },
  button('Button A', 'a', 40, 34),
  button('Button B', 'b', 12, 6),
];
