import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../kit/random.ts';
import { isJumperEvent, quantise, steerOf, toEvent } from './steering.ts';

describe('steering', () => {
  it('turns any tilt, after any other, into an event that reads back', () => {
    const tilts = fc.double({ min: -3, max: 3, noNaN: true });
    fc.assert(
      fc.property(tilts, tilts, (first, second) => {
        const steers = [quantise(first, 0), quantise(second, quantise(first, 0))];
        const event = toEvent(steers);
        expect(isJumperEvent(event)).toBe(true);
        expect([steerOf(event, 0), steerOf(event, 1)]).toEqual(steers);
      }),
      { seed: 3 },
    );
  });

  it('reaches level and both ends from anywhere', () => {
    for (let last = -6; last <= 6; last++) {
      expect([-1, 0, 1].map((tilt) => quantise(tilt, last))).toEqual([-6, 0, 6]);
    }
  });

  it('records a hand shaking between two steps as one', () => {
    const random = createRandom(1);
    let steer = 0;
    const steers = Array.from({ length: 600 }, () => (steer = quantise(0.4 + random.next() * 0.04, steer)));
    expect(new Set(steers).size).toBe(1);
  });

  it.each(['', '7', '-0', '1.5', '1,', '1,2,3', 'left', '1\n', 'NaN'])('refuses the event %j', (text) => {
    expect(isJumperEvent(text)).toBe(false);
  });
});
