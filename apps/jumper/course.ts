import { lerp, wrap } from '../kit/maths.ts';
import { createRandom, type Random, type RandomState } from '../kit/random.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, PLATFORM_WIDTH } from './world.ts';

/** `x` is the middle of the platform and `y` its top. */
export type Platform = { x: number; y: number } & (
  | { kind: 'green'; /** A spring stands this far right of the middle. */ spring?: number }
  | { kind: 'blue'; speed: number }
  | { kind: 'red'; brokenAtTick?: number }
);

/** The stretch of platforms around the view. The same seed gives the same ones however it is climbed. */
export interface Course {
  /** From the lowest up. */
  platforms: readonly Platform[];
  /** The height of the highest, which is never red. */
  top: number;
  random: RandomState;
}

/** The course gets harder up to this height, and then stays as it is. */
export const HARDEST_HEIGHT = 15_000;
/** Far enough under a bounce to leave time for crossing half the field. */
export const WIDEST_GAP = 118;

const FIRST_BLUE_HEIGHT = 500;
/** Out of reach from the floor, so the first platform touched always gives a bounce. */
const FIRST_RED_HEIGHT = 250;
/** A red platform halves a gap, and needs this much of one to stand clear of its neighbours. */
const GAP_FOR_RED = 52;
const LOOKAHEAD = FIELD_HEIGHT + 60;
const LEFTMOST = PLATFORM_WIDTH / 2;
const TRAVEL = FIELD_WIDTH - PLATFORM_WIDTH;

/** Blue platforms shuttle from edge to edge by the clock alone, so every racer meets the same ones. */
export function platformX(platform: Platform, tick: number): number {
  if (platform.kind !== 'blue') return platform.x;
  const along = wrap(platform.x - LEFTMOST + platform.speed * tick, 2 * TRAVEL);
  return LEFTMOST + (along > TRAVEL ? 2 * TRAVEL - along : along);
}

const randomX = (random: Random): number => LEFTMOST + random.below(TRAVEL + 1);

function solidPlatform(y: number, hardness: number, random: Random): Platform {
  const x = randomX(random);
  if (y > FIRST_BLUE_HEIGHT && random.next() < lerp(0.14, 0.55, hardness)) {
    const speed = lerp(0.7, 1.7, hardness) * lerp(0.8, 1.2, random.next());
    return { kind: 'blue', x, y, speed: random.pick([speed, -speed]) };
  }
  const hasSpring = y > FIRST_RED_HEIGHT && random.next() < 0.1;
  return hasSpring ? { kind: 'green', x, y, spring: random.pick([-15, 0, 15]) } : { kind: 'green', x, y };
}

/** Drops the platforms below the view and adds those about to come into it. */
export function advanceCourse(course: Course, viewBottom: number): Course {
  const lowest = course.platforms[0]?.y ?? Infinity;
  if (lowest >= viewBottom && course.top >= viewBottom + LOOKAHEAD) return course;

  const random = createRandom(course.random);
  const platforms = course.platforms.filter((platform) => platform.y >= viewBottom);
  let top = course.top;
  while (top < viewBottom + LOOKAHEAD) {
    const hardness = Math.min(1, top / HARDEST_HEIGHT);
    const gap = Math.round(lerp(lerp(38, 88, hardness), lerp(66, WIDEST_GAP, hardness), random.next()));
    // Red platforms are extras between the solid ones, so the way up never depends on them.
    if (top > FIRST_RED_HEIGHT && gap >= GAP_FOR_RED && random.next() < 0.35) {
      platforms.push({ kind: 'red', x: randomX(random), y: top + Math.round(gap / 2) });
    }
    top += gap;
    platforms.push(solidPlatform(top, hardness, random));
  }
  return { platforms, top, random: random.state() };
}

export function startCourse(seed: number, viewBottom: number): Course {
  // The first gap starts above the floor, to leave the standing jumper some headroom.
  return advanceCourse({ platforms: [], top: 30, random: seed }, viewBottom);
}
