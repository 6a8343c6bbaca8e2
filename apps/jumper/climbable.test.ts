import { describe, expect, it } from 'vitest';
import { steerClimber } from './bot.ts';
import { type Climber, hasFallen, startClimber, stepClimber } from './climber.ts';
import { type Course, HARDEST_HEIGHT, type Platform, WIDEST_GAP } from './course.ts';
import { BOUNCE_SPEED, FIELD_WIDTH } from './world.ts';

const SEEDS_PER_TEST = 500;

/** Whether the bot, steering through the real physics, gets this high. It never aims for a red platform. */
function reaches(start: Climber, height: number): boolean {
  let climber = start;
  while (climber.best < height && !hasFallen(climber) && climber.tick < 60_000) {
    climber = stepClimber(climber, steerClimber(climber));
  }
  return climber.best >= height;
}

describe('every level can be climbed', () => {
  it.each([0, 500, 1000, 1500])(
    'on seeds from %i, to past the height where the gaps stop growing',
    (first) => {
      const seeds = Array.from(
        { length: SEEDS_PER_TEST },
        (_, index) => Math.imul(first + index, 0x9e3779b1) >>> 0,
      );
      expect(seeds.filter((seed) => !reaches(startClimber(seed), HARDEST_HEIGHT + 1000))).toEqual([]);
    },
  );

  /** Has just bounced at height 1000, with nothing to land on but the one platform. */
  function under(platform: Platform, x: number, speedX: number): Climber {
    const course: Course = { platforms: [platform], top: 9000, random: 0 };
    const lastBounce = { tick: 0, y: 1000, from: 'platform' } as const;
    return {
      ...startClimber(0),
      x,
      y: 1000,
      speedX,
      speedY: BOUNCE_SPEED,
      viewBottom: 900,
      course,
      lastBounce,
    };
  }

  it('across the widest gap, in one bounce, from any place and speed, to any platform', () => {
    const y = 1000 + WIDEST_GAP;
    const missed = [];
    for (const speed of [0, 1.4, -1.4, 2.04, -2.04]) {
      for (let platformX = 32; platformX <= 328; platformX += 37) {
        const platform: Platform =
          speed === 0 ? { kind: 'green', x: platformX, y } : { kind: 'blue', x: platformX, y, speed };
        for (let x = 0; x < FIELD_WIDTH; x += 10) {
          for (const speedX of [-6, 0, 6]) {
            if (!reaches(under(platform, x, speedX), y + 100)) missed.push({ platform, x, speedX });
          }
        }
      }
    }
    expect(missed).toEqual([]);
  });

  it('is a check that fails for a gap too wide, or a red platform alone', () => {
    expect(reaches(under({ kind: 'green', x: 180, y: 1145 }, 180, 0), 1200)).toBe(false);
    expect(reaches(under({ kind: 'red', x: 180, y: 1080 }, 180, 0), 1200)).toBe(false);
  });
});
