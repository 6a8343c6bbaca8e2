import { expect, test } from 'vitest';
import { createHand, EXPERT, NOVICE } from './hand.ts';

const STEADY = { ...NOVICE, wobble: 0, wobblePerTilt: 0 };

test('a decision reaches the box after the reaction time, and no faster than hands turn', () => {
  const hand = createHand(STEADY, 1);
  const tilts = Array.from({ length: 40 }, () => hand.move({ x: 1, y: 0 }).x);
  expect(tilts.findIndex((x) => x > 0)).toBe(18);
  expect(tilts.findIndex((x) => x > 0.999)).toBe(32);
  expect(hand.pending()).toHaveLength(18);
});

test.each([NOVICE, EXPERT])('hands held level wobble by $wobble', (limits) => {
  const hand = createHand(limits, 1);
  const squares = Array.from({ length: 20_000 }, () => hand.move({ x: 0, y: 0 }).y ** 2);
  const deviation = Math.sqrt(squares.reduce((sum, square) => sum + square) / squares.length);
  expect(deviation / limits.wobble).toBeCloseTo(1, 1);
});

test('the game gets what the filter makes of the pose', () => {
  const hand = createHand({ ...STEADY, reactionTicks: 0, tiltPerSecond: 60 }, 1, ({ x }) => ({ x: 0, y: x }));
  expect(hand.move({ x: 0.5, y: 0 })).toEqual({ x: 0, y: 0.5 });
});
