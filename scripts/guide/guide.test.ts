import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_PINS } from '../../electron/config/pins.ts';
import { HEADER } from '../../electron/ipc/hardware.ts';
import { defaultSettings } from '../case/settings.ts';
import { drawings } from './drawings.ts';
import { CHEAPEST_BOX, FULL_BOX_EXTRAS } from './wires.ts';

const WIRES = [...CHEAPEST_BOX, ...FULL_BOX_EXTRAS].flatMap(({ name, wires }) =>
  wires.map((wire) => ({ ...wire, name })),
);

const tableRows = (file: string): string[][] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('| '))
    .map((line) => line.slice(2, -2).split(' | '));

test("each of the guide's wires has a pin to itself, and it is the pin that a new box expects", () => {
  const expected: Record<string, number | string> = {
    ...Object.fromEntries(DEFAULT_PINS[1].map(({ control, pin }) => [control, pin])),
    SDA: 2,
    SCL: 3,
    '3V3': '3V3',
    GND: 'GND',
  };
  expect(WIRES.map(({ pin }) => HEADER[pin - 1])).toEqual(WIRES.map(({ carries }) => expected[carries]));
  expect(new Set(WIRES.map(({ pin }) => pin)).size).toBe(WIRES.length);
});

test("the guide's tables list exactly those wires", () => {
  const nameOf = (use?: number | string): string =>
    use === '3V3' ? '3.3 V' : use === 'GND' ? 'ground' : `GPIO${use}`;
  expect(tableRows('docs/build.md').filter(([, , pin = '']) => /^\d+$/.test(pin))).toEqual(
    WIRES.map(({ name, leg, pin, isOptional }) => [
      name,
      isOptional ? `${leg}, if it has one` : leg,
      String(pin),
      nameOf(HEADER[pin - 1]),
    ]),
  );
});

test.each(Object.entries(drawings()))('%s is as scripts/guide-pictures.ts draws it', (file, drawing) => {
  expect(readFileSync(file, 'utf8')).toBe(drawing);
});

test("the case's page gives every setting with its default", () => {
  const documented = tableRows('docs/case.md').filter(([name]) => name?.startsWith('`'));
  expect(documented.map(([name, value]) => `${name} ${value}`)).toEqual(
    Object.entries(defaultSettings()).map(([name, value]) => `\`${name}\` ${[value].flat().join('x')}`),
  );
});
