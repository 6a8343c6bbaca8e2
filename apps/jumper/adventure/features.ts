// The zones, and the height at which each new thing first turns up.
import { UNITS_PER_METRE } from '../world.ts';
import { MOON_PULL, ORDINARY_PULL, type Pull } from './world.ts';

export const ZONES = ['funfair', 'clouds', 'storm', 'ice', 'moon', 'space'] as const;
export type Zone = (typeof ZONES)[number];

export const PLATFORM_KINDS = [
  'plain',
  'spring',
  'moving',
  'trampoline',
  'crumbly',
  'cloud',
  'lift',
  'ice',
  'blinking',
  'orbiting',
  'shrinking',
  'chest',
] as const;
export const PICKUP_KINDS = [
  'coin',
  'propeller',
  'shield',
  'balloon',
  'rocket',
  'magnet',
  'wormhole',
  'gem',
  'star',
  'boots',
  'cannon',
  'lifebelt',
  'firework',
  'kite',
] as const;
export const HAZARD_KINDS = [
  'grump',
  'bee',
  'thunder',
  'urchin',
  'icicle',
  'saucer',
  'comet',
  'blackHole',
  'king',
  'spook',
  'bat',
  'snowman',
  'jelly',
  'spider',
  'robot',
  'fireball',
  'dragon',
] as const;

export type PlatformKind = (typeof PLATFORM_KINDS)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];
export type HazardKind = (typeof HAZARD_KINDS)[number];
export type Feature = PlatformKind | PickupKind | HazardKind | 'wind' | 'lowGravity';

/** Each is common for a while above its height in metres, and turns up now and then ever after. */
export const FIRST_METRES: Readonly<Record<Feature, number>> = {
  plain: 0,
  coin: 0,
  spring: 0,
  moving: 90,
  grump: 150,
  trampoline: 220,
  crumbly: 290,
  propeller: 350,

  cloud: 500,
  shield: 630,
  balloon: 760,
  bee: 890,
  chest: 1020,

  lift: 1250,
  wind: 1370,
  thunder: 1500,
  rocket: 1640,
  spider: 1790,

  ice: 2020,
  urchin: 2150,
  magnet: 2280,
  icicle: 2410,
  snowman: 2540,
  lifebelt: 2680,

  lowGravity: 2820,
  blinking: 2890,
  saucer: 3010,
  boots: 3130,
  comet: 3260,
  robot: 3390,

  orbiting: 3610,
  blackHole: 3750,
  jelly: 3890,
  wormhole: 4030,
  king: 4200,
  firework: 4360,

  shrinking: 4520,
  spook: 4660,
  gem: 4830,
  bat: 5020,
  star: 5230,
  fireball: 5430,
  cannon: 5640,
  dragon: 5880,
  kite: 6120,
};

export const ZONE_STARTS_METRES = [0, 480, 1160, 1920, 2820, 3520] as const;
/** The top of the last zone. Above it the zones come round again, with everything in all of them. */
export const LAP_METRES = 4500;
const LATER_ZONE_METRES = 500;

/** How many zone borders lie below a height, counting on through the laps. */
export function stageAt(y: number): number {
  const metres = y / UNITS_PER_METRE;
  if (metres >= LAP_METRES) return ZONES.length + Math.floor((metres - LAP_METRES) / LATER_ZONE_METRES);
  let stage = 0;
  while (metres >= (ZONE_STARTS_METRES[stage + 1] ?? Infinity)) stage++;
  return stage;
}

/** The height at which a stage begins. */
export const stageBottom = (stage: number): number =>
  UNITS_PER_METRE * (ZONE_STARTS_METRES[stage] ?? LAP_METRES + (stage - ZONES.length) * LATER_ZONE_METRES);

export const zoneOfStage = (stage: number): Zone => ZONES[stage % ZONES.length] ?? 'funfair';
export const zoneAt = (y: number): Zone => zoneOfStage(stageAt(y));
export const pullAt = (y: number): Pull => (zoneAt(y) === 'moon' ? MOON_PULL : ORDINARY_PULL);

/** Difficulty is half way to its limit at this height. */
const HALF_HARD_HEIGHT = 30_000;

/** From 0 at the floor towards 1. It grows with every unit of height, and never arrives. */
export const hardnessAt = (y: number): number => y / (y + HALF_HARD_HEIGHT);

const FEATURES = Object.keys(FIRST_METRES) as Feature[];

export const isUnlocked = (feature: Feature, y: number): boolean =>
  y >= FIRST_METRES[feature] * UNITS_PER_METRE;

/** The newest thing at a height, which the course shows off there. There is none once all are old news. */
export function featuredAt(y: number): Feature | undefined {
  const newest = FEATURES.filter((feature) => isUnlocked(feature, y)).at(-1);
  return newest && y / UNITS_PER_METRE < FIRST_METRES[newest] + 300 ? newest : undefined;
}

/** True for a thing that first turns up in the zone that this height is in. */
export const isAtHome = (feature: Feature, y: number): boolean =>
  zoneAt(FIRST_METRES[feature] * UNITS_PER_METRE) === zoneAt(y);
