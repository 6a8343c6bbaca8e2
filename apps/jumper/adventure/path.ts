// Lays the platforms of a stretch. Each step of the path is within one bounce of the step before,
// wherever both are in their travel, and every platform beside the path is within a bounce of it.
import { clamp, lerp } from '../../kit/maths.ts';
import { isUnlocked, type PlatformKind, pullAt } from './features.ts';
import { between, chance, eitherSide, featuredOf, pickKind, place, type Stretch } from './stretch.ts';
import { BLINK, type Platform } from './things.ts';
import { FIELD_WIDTH, ticksToLand } from './world.ts';

/** A stretch is at least this high. */
export const STRETCH_HEIGHT = 520;
/** Widths come in steps, so that few pictures of each platform are needed. */
export const WIDTH_STEP = 8;

const SPECIAL_STEPS = ['moving', 'cloud', 'lift', 'ice', 'blinking', 'orbiting', 'shrinking'] as const;
/** A jumper cannot wait on these for a blinking platform to come back. */
const RESTLESS: readonly PlatformKind[] = ['cloud', 'blinking', 'ice'];

/** Full steering from rest covers at least this much in a tick, after a run-up. */
const TOP_SPEED = 6.4;
const RUN_UP_TICKS = 13;
const ICE_RANGE_SHARE = 0.55;
const FURTHEST_STEP = 220;

export function jumpHeightAt(y: number): number {
  const { gravity, bounceSpeed } = pullAt(y);
  return (bounceSpeed * (bounceSpeed - gravity)) / (2 * gravity);
}

/** How far sideways a bounce from `fromY` can go and land `rise` higher, even against the wind. */
function rangeOf(stretch: Stretch, fromY: number, rise: number): number {
  const { gravity, bounceSpeed } = pullAt(fromY);
  const ticks = ticksToLand(bounceSpeed, gravity, rise);
  return TOP_SPEED * (ticks - RUN_UP_TICKS) - Math.abs(stretch.wind?.speed ?? 0) * ticks;
}

function platformAt(stretch: Stretch, kind: PlatformKind, x: number, y: number, isOnPath: boolean): Platform {
  const wanted = lerp(96, 40, stretch.hardness) * (kind === 'shrinking' ? 1.4 : 1);
  const width = WIDTH_STEP * Math.round(wanted / WIDTH_STEP);
  return Object.assign(place(stretch, x, y), { kind, width, isOnPath, usedAt: null });
}

function stepKind(stretch: Stretch, below: Platform, special: PlatformKind | undefined): PlatformKind {
  const share = special === stretch.featured ? 0.6 : lerp(0.3, 0.85, stretch.hardness);
  if (!special || !chance(stretch, share)) return 'plain';
  if (special === 'ice' && stretch.wind) return 'plain';
  return special === 'blinking' && RESTLESS.includes(below.kind) ? 'plain' : special;
}

/** `side` is the way that the path would like to go. It turns back at the field's edge. */
function nextStep(stretch: Stretch, below: Platform, kind: PlatformKind, side: number): Platform {
  const { hardness } = stretch;
  const step = platformAt(stretch, kind, 0, 0, true);
  const height = jumpHeightAt(below.y);
  step.swingY = kind === 'lift' ? 22 : kind === 'orbiting' ? 16 : 0;
  const swingsY = below.swingY + step.swingY;
  const wantedGap = height * between(stretch, lerp(0.38, 0.7, hardness), lerp(0.56, 0.88, hardness));
  const gap = Math.min(wantedGap, 0.88 * height - swingsY);
  step.y = Math.floor(below.y + gap);

  const range = rangeOf(stretch, below.y, gap + swingsY) * (below.kind === 'ice' ? ICE_RANGE_SHARE : 1);
  const budget = Math.max(0, Math.min(FURTHEST_STEP, range * lerp(0.62, 0.95, hardness)) - below.swingX);
  const wantedSwing = kind === 'moving' ? 60 : kind === 'orbiting' ? 34 : 0;
  step.swingX = Math.floor(Math.min(wantedSwing, budget * 0.6));
  step.period =
    kind === 'blinking' ? BLINK.period : Math.round(lerp(260, 110, hardness) * between(stretch, 0.85, 1.15));
  step.phase = stretch.random.below(step.period);

  const across = side * (budget - step.swingX) * between(stretch, 0.5, 1);
  const margin = step.width / 2 + step.swingX + 6;
  const fits = Math.abs(below.x + across - FIELD_WIDTH / 2) <= FIELD_WIDTH / 2 - margin;
  step.x = Math.round(clamp(below.x + (fits ? across : -across), margin, FIELD_WIDTH - margin));
  return step;
}

/** Springs, trampolines and chests are common where they are new, and treats after that. */
function extraKind(stretch: Stretch): PlatformKind {
  const featured = featuredOf(stretch, ['spring', 'trampoline', 'crumbly', 'cloud', 'chest'] as const);
  const isFirst = !stretch.extras.some(({ kind }) => kind === featured);
  if (featured && (isFirst || (featured !== 'spring' && featured !== 'chest' && chance(stretch, 0.4))))
    return featured;
  if (chance(stretch, 0.14)) return pickKind(stretch, ['spring', 'trampoline']) ?? 'plain';
  if (isUnlocked('chest', stretch.bottom) && chance(stretch, 0.04)) return 'chest';
  if (isUnlocked('crumbly', stretch.bottom) && chance(stretch, 0.25)) return 'crumbly';
  return pickKind(stretch, ['plain', 'plain', 'cloud']) ?? 'plain';
}

const overlaps = (one: Platform, other: Platform): boolean =>
  Math.abs(one.y - other.y) < 34 + other.swingY &&
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 + other.swingX + 14;

/** Tries to put a platform off to one side, a little under a step of the path. */
function addExtra(stretch: Stretch, step: Platform, side: number): void {
  const drop = between(stretch, 10, 42);
  const y = step.y - drop;
  const furthest = Math.min(FURTHEST_STEP, rangeOf(stretch, y, drop + step.swingY)) - step.swingX;
  const x = step.x + side * furthest * between(stretch, 0.55, 1);
  const extra = platformAt(stretch, extraKind(stretch), x, y, false);
  const isInside = Math.abs(x - FIELD_WIDTH / 2) < (FIELD_WIDTH - extra.width) / 2 - 4;
  if (!isInside || step.kind === 'blinking') return;
  if (![...stretch.path, ...stretch.extras].some((other) => overlaps(extra, other)))
    stretch.extras.push(extra);
}

export function layPlatforms(stretch: Stretch, from: Platform): void {
  const special = featuredOf(stretch, SPECIAL_STEPS) ?? pickKind(stretch, SPECIAL_STEPS);
  // A path that seldom turns is a staircase, and one that mostly does is a zigzag.
  const turning = stretch.random.pick([0.1, 0.4, 0.85]);
  let side = eitherSide(stretch);
  let below = from;
  while (below.y < stretch.bottom + STRETCH_HEIGHT) {
    const step = nextStep(stretch, below, stepKind(stretch, below, special), side);
    side = (step.x < below.x ? -1 : 1) * (chance(stretch, turning) ? -1 : 1);
    stretch.path.push((below = step));
  }
  for (const step of stretch.path.slice(1)) {
    for (const extraSide of [-1, 1]) {
      if (chance(stretch, lerp(0.85, 0.05, stretch.hardness))) addExtra(stretch, step, extraSide);
    }
  }
}
