import { expect, test } from 'vitest';
import { actionsAtRest, adaptive, cutoffOfEqualJitter, lagMs, plain, QUICK_TILT } from './tilt-traces.ts';

test('with 30 mg of noise a level box comes to zero, and stays there', () => {
  const last = actionsAtRest(1, 120_000).at(-1);
  expect(last).toMatchObject({ x: 0, y: 0 });
  expect(last?.atMs).toBeLessThan(1000);
});

test('on a quick tilt the filter lags at most half as much as a low-pass of equal jitter', () => {
  const peer = plain(cutoffOfEqualJitter(1));
  for (const share of [0.5, 0.9]) {
    expect(lagMs(adaptive, QUICK_TILT, share, 1)).toBeLessThan(lagMs(peer, QUICK_TILT, share, 1) / 2);
  }
});
