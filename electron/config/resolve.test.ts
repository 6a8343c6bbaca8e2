import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pinName } from '../ipc/hardware.ts';
import { wiringSchema } from '../ipc/setup.ts';
import { parseConfig } from './parse.ts';
import { resolveBox } from './resolve.ts';

const resolve = (text: string, wiring: unknown = {}) =>
  resolveBox(parseConfig(text, '/'), wiringSchema.parse(wiring), []);

// As version 1.0 stores it: later versions must still read this.
const learned = {
  wizard: 'done',
  controls: ['a'],
  pins: [{ pin: 19, control: 'a', player: 1 }],
  pads: [
    {
      name: 'Encoder',
      nth: 1,
      bindings: [
        { input: { kind: 'button', index: 2 }, control: 'a', player: 1 },
        { input: { kind: 'axis', index: 0, sign: -1 }, control: 'left', player: 1 },
        { input: { kind: 'hat', index: 9, direction: 'up' }, control: 'up', player: 2 },
      ],
    },
  ],
  tilt: {
    1: {
      mounting: { right: '-y', up: '-z' },
      neutral: [0, 170, -985],
      fullTiltDegrees: 20,
      deadZoneDegrees: 4,
    },
  },
};

test('the default wiring avoids the EEPROM, I2C, SPI, UART and interrupt pins', () => {
  const { box, sparePins } = resolve('');
  const wired = box.pins.map(({ pin }) => pin).sort((a, b) => a - b);
  expect(wired).toEqual([4, 5, 12, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27]);
  expect(sparePins).toEqual([6, 7, 8, 9, 10, 11]);
});

test('what the wizard learned wins over the defaults', () => {
  const { box, sparePins } = resolve('', learned);
  expect(box).toMatchObject({ controls: ['a'], tiltMenus: true, tilt: learned.tilt, pads: learned.pads });
  expect(box.pins.filter(({ pin, player }) => player === 1 || pin === 19)).toEqual(learned.pins);
  expect(sparePins).toContain(17);
});

test('the file wins over the wizard, only where it speaks', () => {
  const text =
    'gpio.player1.a = 9\ntilt.player1.dead_zone_degrees = 1\nbox.controls = "a, up"\ngamepad.a = 0';
  const { box } = resolve(text, learned);
  expect(box.pins.filter(({ player }) => player === 1)).toEqual([{ pin: 9, control: 'a', player: 1 }]);
  expect(box.tilt[1]).toEqual({ ...learned.tilt[1], deadZoneDegrees: 1 });
  expect(box).toMatchObject({ controls: ['up', 'a'], tiltMenus: false });
  expect(box.pads.map(({ name }) => name)).toEqual(['', 'Encoder']);
  expect(box.fixed).toEqual({
    controls: true,
    keyboard: false,
    pins: { 1: true, 2: false, 3: false, 4: false },
    tilt: { 1: ['deadZoneDegrees'], 2: [], 3: [], 4: [] },
  });
});

test('a learned pin gives way when the file takes it', () => {
  expect(resolve('sensor.int_pin = 19', learned).box.pins.map(({ pin }) => pin)).not.toContain(19);
});

test("the file's pins tell the controls only if they make a playable box", () => {
  const stick = '[gpio.player1]\nup = 4\ndown = 5\nleft = 7\nright = 8\n';
  expect(resolve(`${stick}reset = 9\nai = 10`).box.controls).toEqual([
    'up',
    'down',
    'left',
    'right',
    'reset',
    'ai',
  ]);
  expect(resolve('gpio.player1.power = 9').box.controls).toContain('start');
});

test('ports named by --serial join those of the file, once each', () => {
  const { bridge } = resolveBox(parseConfig('serial.ports = "/a"', '/'), null, ['/b', '/a']);
  expect(bridge.serial.ports).toEqual(['/a', '/b']);
});

test('the wiring guide lists the default pins', () => {
  const rows = readFileSync('docs/wiring.md', 'utf8')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  for (const { pin, control, player } of resolve('').box.pins) {
    expect(rows.find((cells) => cells[1] === `\`${control}\``)?.[1 + player]).toBe(pinName(pin));
  }
});
