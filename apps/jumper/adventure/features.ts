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
  shield: 670,
  balloon: 830,
  bee: 990,

  lift: 1250,
  wind: 1410,
  thunder: 1570,
  rocket: 1730,

  ice: 2030,
  urchin: 2180,
  magnet: 2340,
  icicle: 2500,
  snowman: 2650,

  lowGravity: 2820,
  blinking: 2930,
  saucer: 3070,
  boots: 3210,
  comet: 3360,

  orbiting: 3640,
  blackHole: 3800,
  jelly: 3960,
  wormhole: 4120,
  king: 4300,

  shrinking: 4500,
  spook: 4720,
  gem: 4950,
  bat: 5190,
  star: 5450,
  cannon: 5750,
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
