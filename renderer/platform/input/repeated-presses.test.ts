import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createRepeatedPresses } from './repeated-presses.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it.each([
  [[['a', 150]], [true]],
  [[['a', 450]], [false]],
  [
    [
      ['b', 50],
      ['a', 50],
    ],
    [false, false],
  ],
  [Array(5).fill(['a', 250]), [true, true, true, true, false]],
])('after `a` changes the screen, presses %j are double presses: %j', (later, doubles) => {
  const presses = createRepeatedPresses();
  presses.pressed('a');
  presses.screenChanged();
  const found = later.map(([key, afterMs]) => {
    vi.advanceTimersByTime(afterMs);
    presses.pressed(key);
    return presses.isDoublePress();
  });
  expect(found).toEqual(doubles);
});

it('counts a streak until another button or a quiet spell', () => {
  const presses = createRepeatedPresses();
  const streaks = [
    ['a', 0],
    ['a', 600],
    ['a', 600],
    ['a', 700],
    ['b', 0],
  ].map(([key, afterMs]) => {
    vi.advanceTimersByTime(afterMs);
    presses.pressed(key);
    return presses.streak();
  });
  expect(streaks).toEqual([1, 2, 3, 1, 1]);
});
