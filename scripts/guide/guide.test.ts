import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_PINS } from '../../electron/config/pins.ts';
import { HEADER } from '../../electron/ipc/hardware.ts';
import { defaultSettings } from '../case/settings.ts';
import { drawings } from './drawings.ts';
import { CHEAPEST_BOX, FULL_BOX_EXTRAS, SECOND_PLAYER } from './wires.ts';

const wiresOf = (parts) => parts.flatMap(({ name, wires }) => wires.map((wire) => ({ ...wire, name })));
const GUIDES = [
  { page: 'docs/build.md', player: 1, wires: wiresOf([...CHEAPEST_BOX, ...FULL_BOX_EXTRAS]) },
  { page: 'docs/wiring.md', player: 2, wires: wiresOf(SECOND_PLAYER) },
];

const tableRows = (file: string): string[][] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('| '))
    .map((line) => line.slice(2, -2).split(' | '));

test('each wire has a pin to itself', () => {
  const pins = GUIDES.flatMap(({ wires }) => wires.map(({ pin }) => pin));
  expect([...new Set(pins)]).toEqual(pins);
});

test.each(GUIDES)('each wire of $page is on the pin that a new box expects', ({ player, wires }) => {
  const expected: Record<string, number | string> = {
    ...Object.fromEntries(DEFAULT_PINS[player].map(({ control, pin }) => [control, pin])),
    SDA: 2,
    SCL: 3,
    '3V3': '3V3',
    GND: 'GND',
  };
  expect(wires.map(({ pin }) => HEADER[pin - 1])).toEqual(wires.map(({ carries }) => expected[carries]));
});

test.each(GUIDES)('the tables of $page list exactly those wires', ({ page, wires }) => {
  const nameOf = (use?: number | string): string =>
    use === '3V3' ? '3.3 V' : use === 'GND' ? 'ground' : `GPIO${use}`;
  expect(tableRows(page).filter(([, , pin = '']) => /^\d+$/.test(pin))).toEqual(
    wires.map(({ name, leg, pin, isOptional }) => [
      name,
      isOptional ? `${leg}, if it has one` : leg,
      String(pin),
      nameOf(HEADER[pin - 1]),
    ]),
  );
});

test.each(Object.entries(drawings()))('%s is as scripts/guide-pictures.ts draws it', (name, drawing) => {
  expect(readFileSync(`docs/images/${name}.svg`, 'utf8')).toBe(drawing);
});

test("the case's page gives every setting with its default", () => {
  const documented = tableRows('docs/case.md').filter(([name]) => name?.startsWith('`'));
  expect(documented.map(([name, value]) => `${name} ${value}`)).toEqual(
    Object.entries(defaultSettings()).map(([name, value]) => `\`${name}\` ${[value].flat().join('x')}`),
  );
});
