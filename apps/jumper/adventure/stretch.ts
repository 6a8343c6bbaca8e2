// The course is made a stretch at a time. This is what the makers of one stretch share.
import { lerp } from '../../kit/maths.ts';
import type { Random } from '../../kit/random.ts';
import { type Feature, isAtHome, isUnlocked } from './features.ts';
import type { Hazard, Pickup, Placed, Platform, Wind } from './things.ts';

export interface Stretch {
  random: Random;
  /** The sure way up. It begins with the last step of the stretch below. */
  path: Platform[];
  /** The platforms beside the path. */
  extras: Platform[];
  pickups: Pickup[];
  hazards: Hazard[];
  wind: Wind | undefined;
  bottom: number;
  hardness: number;
  featured: Feature | undefined;
  nextId: number;
}

/** A new thing that stands still. */
export function place(stretch: Stretch, x: number, y: number): Placed {
  return {
    id: stretch.nextId++,
    x: Math.round(x),
    y: Math.round(y),
    swingX: 0,
    swingY: 0,
    period: 1,
    phase: 0,
  };
}

export const between = ({ random }: Stretch, least: number, most: number): number =>
  lerp(least, most, random.next());
export const chance = ({ random }: Stretch, share: number): boolean => random.next() < share;
export const eitherSide = ({ random }: Stretch): number => (random.next() < 0.5 ? -1 : 1);

const AT_HOME_WEIGHT = 4;

/** One of the kinds that have turned up by this height, with those of its own zone the likeliest. */
export function pickKind<Kind extends Feature>(stretch: Stretch, kinds: readonly Kind[]): Kind | undefined {
  const { bottom, random } = stretch;
  const weighted = kinds
    .filter((kind) => isUnlocked(kind, bottom))
    .flatMap((kind) => Array<Kind>(isAtHome(kind, bottom) ? AT_HOME_WEIGHT : 1).fill(kind));
  return weighted.length > 0 ? random.pick(weighted) : undefined;
}

/** The stretch's featured thing, if it is one of these kinds. */
export const featuredOf = <Kind extends Feature>(
  { featured }: Stretch,
  kinds: readonly Kind[],
): Kind | undefined => kinds.find((kind) => kind === featured);
