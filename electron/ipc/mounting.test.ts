import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Axis, Mounting, Vector } from './devices.ts';
import { DEFAULT_MOUNTING, mountingFrom, MOUNTINGS, tiltDegrees } from './mounting.ts';

const radians = (degrees: number) => (degrees * Math.PI) / 180;
const along = (axis: Axis) => [...'xyz'].map((name) => (name === axis[1] ? Number(`${axis[0]}1`) : 0));

/** What a sensor so mounted reads with the far edge, then the right side, dipped by these angles. */
function reading({ right, up }: Mounting, rightDegrees: number, farDegrees: number): Vector {
  const [r, u] = [along(right), along(up)];
  const f = [0, 1, 2].map((i) => u[(i + 1) % 3]! * r[(i + 2) % 3]! - u[(i + 2) % 3]! * r[(i + 1) % 3]!);
  const [roll, pitch] = [radians(rightDegrees), radians(farDegrees)];
  const at = (i: number) =>
    1000 * (-Math.sin(roll) * r[i]! + Math.cos(roll) * (Math.cos(pitch) * u[i]! - Math.sin(pitch) * f[i]!));
  return [at(0), at(1), at(2)];
}

const near = (x: number, y: number) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('there are 24 mountings, and the default is face up with +X to the right', () => {
  expect(new Set(MOUNTINGS.map((mounting) => JSON.stringify(mounting))).size).toBe(24);
  expect(tiltDegrees([-500, 0, 866.025], DEFAULT_MOUNTING, null)).toEqual(near(30, 0));
  expect(tiltDegrees([0, -500, 866.025], DEFAULT_MOUNTING, null)).toEqual(near(0, 30));
  expect(tiltDegrees([0, 866.025, 500], { right: '+x', up: '+y' }, null)).toEqual(near(0, 30));
});

test.each(MOUNTINGS)('right $right, up $up is learned from a dip, and then reads true', (mounting) => {
  expect(mountingFrom(reading(mounting, 2, -20), reading(mounting, 25, -14))).toEqual(mounting);
  expect(tiltDegrees(reading(mounting, -20, 0), mounting, null)).toEqual(near(-20, 0));
  expect(tiltDegrees(reading(mounting, 0, 15), mounting, null)).toEqual(near(0, 15));
});

test('a wobble, a dip of a corner and a dead sensor teach no mounting', () => {
  expect(mountingFrom([0, 0, 1000], [-100, 0, 995])).toBeNull();
  expect(mountingFrom([0, 0, 1000], [-350, -350, 870])).toBeNull();
  expect(mountingFrom([0, 0, 0], [-500, 0, 866])).toBeNull();
});

test('held at any slope, even overhead, a dip from there reads as it does from flat', () => {
  const angle = (limit: number) => fc.integer({ min: -limit, max: limit });
  const property = fc.property(
    fc.constantFrom(...MOUNTINGS),
    angle(180),
    angle(45),
    (mounting, slope, dip) => {
      const neutral = reading(mounting, 0, slope);
      expect(tiltDegrees(reading(mounting, dip, slope), mounting, neutral)).toEqual(near(dip, 0));
      expect(tiltDegrees(reading(mounting, 0, slope + dip), mounting, neutral)).toEqual(near(0, dip));
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([-90, -60, 40, 85, 90])(
  'recentred with its right side dipped %i degrees, it still steers',
  (lean) => {
    const neutral = reading(DEFAULT_MOUNTING, lean, 0);
    expect(tiltDegrees(neutral, DEFAULT_MOUNTING, neutral)).toEqual(near(0, 0));
    expect(tiltDegrees(reading(DEFAULT_MOUNTING, lean + 10, 0), DEFAULT_MOUNTING, neutral)).toEqual(
      near(10, 0),
    );
  },
);
