import { expect, test } from 'vitest';
import { MAX_SENSORS } from './hardware.ts';
import { type Wiring, wiringSchema } from './setup.ts';
import { patchWiring } from './wiring.ts';

const before: Wiring = {
  wizard: 'done',
  pins: [{ pin: 4, control: 'a', player: 3 }],
  tilt: { 1: { neutral: [0, 0, 990], deadZoneDegrees: 4 } },
  sensors: { one: { player: 2 }, two: { player: 3 } },
};

test('a patch changes only what it names, replaces lists, and forgets a sensor set to null', () => {
  const sensors = { one: { neutral: [1, 2, 999] as const }, two: null };
  expect(
    patchWiring(before, { wizard: undefined, pins: [], tilt: { 1: { deadZoneDegrees: 1 } }, sensors }),
  ).toEqual({
    wizard: 'done',
    pins: [],
    tilt: { 1: { neutral: [0, 0, 990], deadZoneDegrees: 1 } },
    sensors: { one: { player: 2, neutral: [1, 2, 999] } },
  });
  expect(before.tilt?.[1]?.deadZoneDegrees).toBe(4);
});

test('the sensor left longest is forgotten, so that the wiring can always be stored', () => {
  let wiring = before;
  for (let count = 1; count < MAX_SENSORS; count++)
    wiring = patchWiring(wiring, { sensors: { [`usb${count}`]: {} } });
  expect(Object.keys(wiringSchema.parse(wiring).sensors!).slice(0, 2)).toEqual(['two', 'usb1']);
});
