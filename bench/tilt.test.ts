import { expect, test } from 'vitest';
import {
  actionsAtRest,
  cutoffOfEqualJitter,
  driftDegrees,
  falseTiltDegrees,
  jitterDegrees,
  lagMs,
  plain,
  QUICK_TILT,
  SMALL_TILT,
  type Smoother,
  withGyro,
  withoutGyro,
} from './tilt-traces.ts';

test.each([false, true])(
  'with 30 mg of noise a level box comes to zero, and stays there (gyroscope: %s)',
  (hasGyro) => {
    const last = actionsAtRest(1, 120_000, hasGyro).at(-1);
    expect(last).toMatchObject({ x: 0, y: 0 });
    expect(last?.atMs).toBeLessThan(1000);
  },
);

test('on a quick tilt the filter lags at most half as much as a low-pass of equal jitter', () => {
  const peer = plain(cutoffOfEqualJitter(1));
  for (const share of [0.5, 0.9]) {
    expect(lagMs(withoutGyro, QUICK_TILT, share, 1)).toBeLessThan(lagMs(peer, QUICK_TILT, share, 1) / 2);
  }
});

test('a gyroscope takes away the lag and most of a shake, and adds no jitter or drift', () => {
  expect(lagMs(withGyro, SMALL_TILT, 0.9, 1)).toBeLessThan(20);
  expect(falseTiltDegrees(withGyro, 2, 1)).toBeLessThan(falseTiltDegrees(withoutGyro, 2, 1) / 4);
  expect(jitterDegrees(withGyro, 1)).toBeLessThan(jitterDegrees(withoutGyro, 1));
  expect(driftDegrees(withGyro, 1, 180_000)).toBeLessThan(0.1);
});

test('samples that arrive four at a time give the same tilt as evenly spaced ones', () => {
  const bunched: Smoother = (samples) =>
    withGyro(samples.map((sample) => ({ ...sample, atMs: 40 * Math.ceil(sample.atMs / 40) })));
  expect(Math.abs(lagMs(bunched, QUICK_TILT, 0.9, 1) - lagMs(withGyro, QUICK_TILT, 0.9, 1))).toBeLessThan(10);
});

test('a gyroscope that reads nothing costs less than a second', () => {
  const dead: Smoother = (samples) => withGyro(samples.map((sample) => ({ ...sample, turnRate: [0, 0, 0] })));
  expect(lagMs(dead, QUICK_TILT, 0.9, 1)).toBeLessThan(700);
});
