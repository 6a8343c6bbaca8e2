// What stands on the course. Everything moves by the clock alone, so a seed is the same course for everyone.
import { wrap } from '../../kit/maths.ts';
import type { HazardKind, PickupKind, PlatformKind } from './features.ts';

/** `x` and `y` are the middle of its travel, and the swings how far it strays to each side of that. */
export interface Placed {
  id: number;
  x: number;
  y: number;
  swingX: number;
  swingY: number;
  /** The ticks in one round of its motion, and how many of them had passed at tick 0. */
  period: number;
  phase: number;
}

/** `y` is the top of a platform. */
export interface Platform extends Placed {
  kind: PlatformKind;
  width: number;
  /** True for the steps of the sure way up. */
  isOnPath: boolean;
  /** When it was last landed on. */
  usedAt: number | null;
}

export interface Pickup extends Placed {
  kind: PickupKind;
}

export interface Hazard extends Placed {
  kind: HazardKind;
  /** When it came into sight. */
  seenAt: number | null;
  /** The shots that it takes to get rid of it. */
  hitsLeft: number;
}

/** Between two heights, the wind carries the jumper this far to the right in a tick. */
export interface Wind {
  bottom: number;
  top: number;
  speed: number;
}

/** A smooth wave from -1 to 1 and back in each turn. Rules may not use `Math.sin`, which differs between machines. */
function wave(turns: number): number {
  const along = Math.abs(2 * (turns - Math.floor(turns)) - 1);
  return 1 - 2 * along * along * (3 - 2 * along);
}

const turnsAt = ({ period, phase }: Placed, tick: number): number => (tick + phase) / period;

export const xAt = (thing: Placed, tick: number): number =>
  thing.swingX === 0 ? thing.x : thing.x + thing.swingX * wave(turnsAt(thing, tick));

/** A quarter turn behind `xAt`, so that a thing with both swings goes round in a ring. */
export const yAt = (thing: Placed, tick: number): number =>
  thing.swingY === 0 ? thing.y : thing.y + thing.swingY * wave(turnsAt(thing, tick) + 0.25);

/** A cloud comes back, so that a jumper who drops below it still has a way up. */
export const CLOUD_GONE_TICKS = 80;
export const BLINK = { period: 220, offTicks: 55 };
/** A shrinking platform is this share of its width at its narrowest. */
export const LEAST_SHARE = 0.45;
/** The spring is in the middle of its platform, and throws a jumper that lands this near it. */
export const SPRING_REACH = 22;

/** Ticks until a blinking platform goes out, or 0 or less while it is out. */
export const ticksUntilBlink = (platform: Platform, tick: number): number =>
  BLINK.period - BLINK.offTicks - wrap(tick + platform.phase, BLINK.period);

export function isSolid(platform: Platform, tick: number): boolean {
  if (platform.kind === 'blinking') return ticksUntilBlink(platform, tick) > 0;
  if (platform.kind === 'cloud') return platform.usedAt === null || tick > platform.usedAt + CLOUD_GONE_TICKS;
  return platform.kind !== 'crumbly';
}

export function widthAt(platform: Platform, tick: number): number {
  if (platform.kind !== 'shrinking') return platform.width;
  return platform.width * (1 - ((1 - LEAST_SHARE) * (1 + wave(turnsAt(platform, tick)))) / 2);
}
