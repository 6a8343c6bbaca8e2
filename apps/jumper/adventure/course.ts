import { lerp } from '../../kit/maths.ts';
import { createRandom, type RandomState } from '../../kit/random.ts';
import { featuredAt, hardnessAt, isAtHome, isUnlocked } from './features.ts';
import { layPlatforms, STRETCH_HEIGHT } from './path.ts';
import { placeThings } from './placement.ts';
import { chance, eitherSide, type Stretch } from './stretch.ts';
import type { Hazard, Pickup, Platform, Wind } from './things.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from './world.ts';

/** The part of the course around the view. The same seed gives the same course however it is climbed. */
export interface Course {
  /** From the lowest up. */
  platforms: readonly Platform[];
  pickups: readonly Pickup[];
  hazards: readonly Hazard[];
  winds: readonly Wind[];
  /** The highest step of the path. */
  top: Platform;
  nextId: number;
  random: RandomState;
}

const LOOKAHEAD = FIELD_HEIGHT + 160;
/** Nothing further under the view than this can be seen or can swing into it. */
const KEPT_BELOW = 80;

function windFor(stretch: Stretch, below: Platform): Wind | undefined {
  const { bottom, featured, hardness } = stretch;
  const share = featured === 'wind' ? 1 : isAtHome('wind', bottom) ? 0.4 : 0.1;
  // Wind on ice would be more than steering can undo.
  if (!isUnlocked('wind', bottom) || !chance(stretch, share) || below.kind === 'ice') return undefined;
  const speed = eitherSide(stretch) * lerp(0.9, 1.7, hardness);
  // It blows only where no bounce of another stretch reaches, since those were measured without it.
  return { bottom: bottom + 100, top: bottom + STRETCH_HEIGHT - 50, speed };
}

/** The course with one more stretch on top. */
export function extendCourse(course: Course): Course {
  const bottom = course.top.y;
  const stretch: Stretch = {
    random: createRandom(course.random),
    path: [course.top],
    extras: [],
    pickups: [],
    hazards: [],
    wind: undefined,
    bottom,
    hardness: hardnessAt(bottom),
    featured: featuredAt(bottom),
    nextId: course.nextId,
  };
  stretch.wind = windFor(stretch, course.top);
  layPlatforms(stretch, course.top);
  placeThings(stretch);
  const added = [...stretch.path.slice(1), ...stretch.extras].sort((a, b) => a.y - b.y || a.id - b.id);
  return {
    platforms: [...course.platforms, ...added],
    pickups: [...course.pickups, ...stretch.pickups],
    hazards: [...course.hazards, ...stretch.hazards],
    winds: stretch.wind ? [...course.winds, stretch.wind] : course.winds,
    top: stretch.path.at(-1) ?? course.top,
    nextId: stretch.nextId,
    random: stretch.random.state(),
  };
}

/** Adds what is about to come into view, and then drops what has left it. */
export function advanceCourse(course: Course, viewBottom: number): Course {
  if (course.top.y >= viewBottom + LOOKAHEAD) return course;
  const isKept = ({ y }: { y: number }): boolean => y > viewBottom - KEPT_BELOW;
  const longer = extendCourse({
    ...course,
    platforms: course.platforms.filter(isKept),
    pickups: course.pickups.filter(isKept),
    hazards: course.hazards.filter(isKept),
    winds: course.winds.filter(({ top }) => top > viewBottom),
  });
  return advanceCourse(longer, viewBottom);
}

export function startCourse(seed: number): Course {
  // The path begins from an imagined platform just over the floor, to leave the standing jumper some headroom.
  const top: Platform = {
    id: 0,
    x: FIELD_WIDTH / 2,
    y: 24,
    swingX: 0,
    swingY: 0,
    period: 1,
    phase: 0,
    kind: 'plain',
    width: FIELD_WIDTH,
    isOnPath: true,
    usedAt: null,
  };
  return advanceCourse(
    { platforms: [], pickups: [], hazards: [], winds: [], top, nextId: 1, random: seed },
    0,
  );
}
