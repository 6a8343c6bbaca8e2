// Facts that the config file and the set-up screens share. Kept apart from the schemas, so the page loads no zod.
import type { Direction } from '../../firmware-protocol/action.ts';

export type PadInput =
  | { kind: 'button'; index: number }
  | { kind: 'axis'; index: number; sign: -1 | 1 }
  | { kind: 'hat'; index: number; direction: Direction };

export const FULL_TILT_DEGREES = { lowest: 10, highest: 60 } as const;
export const DEAD_ZONE_DEGREES = { lowest: 0, highest: 9 } as const;
export const KEYBOARD_LAYOUTS = ['pc', 'mame'] as const;
/** The most of each that the stored wiring holds. */
export const MOST_LEARNED = { pads: 16, keys: 64, remaps: 256 } as const;
export const HIGHEST_PIN = 27;
/** How many tilt sensors' calibrations are remembered. */
export const MAX_SENSORS = 32;

/** The Pi's 40-pin header from physical pin 1: a BCM number, or what the pin supplies. */
// prettier-ignore
export const HEADER: readonly (number | '3V3' | '5V' | 'GND')[] = [
  '3V3', '5V', 2, '5V', 3, 'GND', 4, 14, 'GND', 15,
  17, 18, 27, 'GND', 22, 23, '3V3', 24, 10, 'GND',
  9, 25, 11, 8, 'GND', 7, 0, 1, 5, 'GND',
  6, 12, 13, 'GND', 19, 16, 26, 20, 'GND', 21,
];

/** Both of a pin's numbers, since mixing them up is the commonest wiring fault. */
export function pinName(pin: number): string {
  return `GPIO${pin} (pin ${HEADER.indexOf(pin) + 1})`;
}

/** As the config file spells it. */
export function padInputName(input: PadInput): string {
  if (input.kind === 'button') return `button ${input.index}`;
  if (input.kind === 'hat') return `hat ${input.index} ${input.direction}`;
  return `axis ${input.index}${input.sign > 0 ? '+' : '-'}`;
}
