import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  advanceCourse,
  HARDEST_HEIGHT,
  type Platform,
  platformX,
  startCourse,
  WIDEST_GAP,
} from './course.ts';
import { FIELD_WIDTH, PLATFORM_WIDTH } from './world.ts';

const seeds = fc.integer({ min: 0, max: 0xffffffff });
const SEEDED = { seed: 1, numRuns: 60 };

function platformsUpTo(seed: number, height: number, stride = 400): Platform[] {
  let course = startCourse(seed, 0);
  const seen = new Set(course.platforms);
  for (let bottom = 0; bottom < height; bottom += stride) {
    course = advanceCourse(course, bottom);
    for (const platform of course.platforms) seen.add(platform);
  }
  return [...seen].filter(({ y }) => y < height);
}

function solidGaps(platforms: Platform[]): number[] {
  const heights = platforms.filter(({ kind }) => kind !== 'red').map(({ y }) => y);
  return heights.slice(1).map((y, index) => y - heights[index]!);
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

describe('the course', () => {
  it('has gaps that grow with height, and never past the widest', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const gaps = solidGaps(platformsUpTo(seed, 3 * HARDEST_HEIGHT));
        expect(mean(gaps.slice(-30))).toBeGreaterThan(1.5 * mean(gaps.slice(0, 30)));
        expect(Math.max(...gaps)).toBeLessThanOrEqual(WIDEST_GAP);
      }),
      SEEDED,
    );
  });

  it('is the same however fast it is climbed', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 3, max: 450 }), (seed, stride) => {
        expect(platformsUpTo(seed, 3000, stride)).toEqual(platformsUpTo(seed, 3000));
      }),
      SEEDED,
    );
  });

  it('keeps every platform inside the field and clear of the next', () => {
    fc.assert(
      fc.property(seeds, fc.nat(500_000), (seed, tick) => {
        const platforms = platformsUpTo(seed, HARDEST_HEIGHT);
        const offsets = platforms.map((platform) => Math.abs(platformX(platform, tick) - FIELD_WIDTH / 2));
        expect(Math.max(...offsets)).toBeLessThanOrEqual((FIELD_WIDTH - PLATFORM_WIDTH) / 2);
        expect(
          Math.min(...platforms.slice(1).map(({ y }, index) => y - platforms[index]!.y)),
        ).toBeGreaterThan(24);
      }),
      SEEDED,
    );
  });

  it('has every kind of platform, and springs on green ones only', () => {
    const kinds = platformsUpTo(1, 8000).map(
      (platform) => platform.kind + ('spring' in platform ? ' spring' : ''),
    );
    expect(new Set(kinds)).toEqual(new Set(['green', 'green spring', 'blue', 'red']));
  });

  it('turns a blue platform round at each edge', () => {
    const blue: Platform = { kind: 'blue', x: 300, y: 0, speed: 2 };
    expect([0, 14, 24, 162, 172].map((tick) => platformX(blue, tick))).toEqual([300, 328, 308, 32, 52]);
  });
});
