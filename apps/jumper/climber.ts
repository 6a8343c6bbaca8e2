import { TICKS_PER_SECOND } from '../kit/game.ts';
import { wrap } from '../kit/maths.ts';
import { advanceCourse, type Course, type Platform, platformX, startCourse } from './course.ts';
import { FULL_STEER } from './steering.ts';
import * as world from './world.ts';

export interface Bounce {
  tick: number;
  y: number;
  from: 'floor' | 'platform' | 'spring';
}

/** One jumper and its own copy of the course. `x` and `y` are the point between its feet. */
export interface Climber {
  tick: number;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  viewBottom: number;
  /** The greatest height since leaving the floor. */
  best: number;
  ticksSinceBest: number;
  /** The surface of the goo, which swallows the floor and comes after a jumper that stops climbing. */
  goo: number;
  lastBounce: Bounce;
  fellAtTick: number | null;
  course: Course;
}

export const PATIENCE_TICKS = 7 * TICKS_PER_SECOND;
const START_VIEW_BOTTOM = -44;
const SCROLL_LINE = (world.FIELD_HEIGHT * 2) / 3;
const GOO_OVER_FLOOR = 12;
const GOO_FLOOD_SPEED = 2;
const GOO_CHASE_SPEED = 0.7;
/** The goo waits this far under the view, and a jumper is lost this far under the goo. */
const GOO_MARGIN = 12;

export const isOnFloor = (climber: Climber): boolean => climber.lastBounce.from === 'floor';
export const hasFallen = (climber: Climber): boolean => climber.fellAtTick !== null;
export const isChased = (climber: Climber): boolean => climber.ticksSinceBest >= PATIENCE_TICKS;
export const metresOf = (climber: Climber): number => Math.floor(climber.best / world.UNITS_PER_METRE);

export function startClimber(seed: number): Climber {
  return {
    tick: 0,
    x: world.FIELD_WIDTH / 2,
    y: 0,
    speedX: 0,
    speedY: world.BOUNCE_SPEED,
    viewBottom: START_VIEW_BOTTOM,
    best: 0,
    ticksSinceBest: 0,
    goo: START_VIEW_BOTTOM - GOO_MARGIN,
    lastBounce: { tick: 0, y: 0, from: 'floor' },
    fellAtTick: null,
    course: startCourse(seed, START_VIEW_BOTTOM),
  };
}

/** The next tick's sideways speed. Steering against the motion stops it dead. */
export function steeredSpeed(speedX: number, steer: number): number {
  if (steer === 0) return Math.abs(speedX) < 0.05 ? 0 : speedX * world.LEVEL_GLIDE;
  const kept = speedX * steer < 0 ? 0 : speedX * world.STEERED_GLIDE;
  return kept + (world.STEERING_PUSH * steer) / FULL_STEER;
}

// The next four functions change the new copy that `stepClimber` makes. Earlier states are never changed.

function bounce(climber: Climber, y: number, from: Bounce['from']): void {
  climber.y = y;
  climber.speedY = from === 'spring' ? world.SPRING_SPEED : world.BOUNCE_SPEED;
  climber.lastBounce = { tick: climber.tick, y, from };
}

function breakPlatform(climber: Climber, platform: Platform & { kind: 'red' }): void {
  const broken = { ...platform, brokenAtTick: platform.brokenAtTick ?? climber.tick };
  const platforms = climber.course.platforms.map((other) => (other === platform ? broken : other));
  climber.course = { ...climber.course, platforms };
}

/** Looks along the whole of this tick's fall, so that no speed can carry the feet through a platform. */
function land(climber: Climber, fromY: number): void {
  const { platforms } = climber.course;
  for (let index = platforms.length - 1; index >= 0; index--) {
    const platform = platforms[index];
    if (!platform || platform.y > fromY || platform.y < climber.y) continue;
    const offset = world.sidewaysTo(platformX(platform, climber.tick), climber.x);
    if (Math.abs(offset) > world.PLATFORM_REACH) continue;
    if (platform.kind === 'red') {
      breakPlatform(climber, platform);
      continue;
    }
    const spring = platform.kind === 'green' ? platform.spring : undefined;
    const isSprung = spring !== undefined && Math.abs(offset - spring) <= world.SPRING_REACH;
    return bounce(climber, platform.y, isSprung ? 'spring' : 'platform');
  }
  if (isOnFloor(climber) && climber.y <= 0) bounce(climber, 0, 'floor');
}

function climb(climber: Climber): void {
  climber.ticksSinceBest = climber.y > climber.best ? 0 : climber.ticksSinceBest + 1;
  climber.best = Math.max(climber.best, climber.y);
  climber.viewBottom = Math.max(climber.viewBottom, climber.y - SCROLL_LINE);
  climber.course = advanceCourse(climber.course, climber.viewBottom);

  if (climber.goo < GOO_OVER_FLOOR) climber.goo += GOO_FLOOD_SPEED;
  if (isChased(climber)) {
    climber.goo = Math.max(climber.goo, climber.viewBottom - GOO_MARGIN) + GOO_CHASE_SPEED;
  }
  const lostBelow = Math.max(climber.goo - GOO_MARGIN, climber.viewBottom - world.JUMPER_HEIGHT / 2);
  if (climber.y < lostBelow) climber.fellAtTick = climber.tick;
}

export function stepClimber(before: Climber, steer: number): Climber {
  const speedX = hasFallen(before) ? 0 : steeredSpeed(before.speedX, steer);
  const speedY = Math.max(-world.MAX_FALL_SPEED, before.speedY - world.GRAVITY);
  // Written out, because spreading fields that hold fractions is several times slower.
  const climber: Climber = {
    tick: before.tick + 1,
    x: wrap(before.x + speedX, world.FIELD_WIDTH),
    y: before.y + speedY,
    speedX,
    speedY,
    viewBottom: before.viewBottom,
    best: before.best,
    ticksSinceBest: before.ticksSinceBest,
    goo: before.goo,
    lastBounce: before.lastBounce,
    fellAtTick: before.fellAtTick,
    course: before.course,
  };
  if (hasFallen(climber)) return climber;
  if (speedY < 0) land(climber, before.y);
  if (!isOnFloor(climber)) climb(climber);
  return climber;
}
