// Puts the hazards, coins and helpers on a stretch whose platforms are laid.
import { clamp, lerp } from '../../kit/maths.ts';
import { HAZARD_KINDS, type HazardKind, isUnlocked, type PickupKind } from './features.ts';
import { ATTACKS, HAZARDS } from './hazards.ts';
import { jumpHeightAt } from './path.ts';
import { between, chance, eitherSide, featuredOf, pickKind, place, type Stretch } from './stretch.ts';
import type { Hazard, Platform } from './things.ts';
import { BODY_MIDDLE, FIELD_WIDTH } from './world.ts';

/** The room that a jumper on the path is left beside a hazard's reach. */
const CLEARANCE = 26;
const BLACK_HOLE_CLEARANCE = 60;
const EDGE_MARGIN = 32;
const HAZARD_SPACING = 130;

/** How far each monster strays towards the path and up and down, and its round at the floor's difficulty. */
const MOTIONS: Readonly<Record<HazardKind, readonly [swingX: number, swingY: number, period: number]>> = {
  grump: [0, 5, 110],
  snowman: [18, 0, 200],
  jelly: [0, 45, 260],
  spider: [0, 45, 170],
  robot: [45, 0, 170],
  dragon: [70, 22, 380],
  fireball: [45, 45, 200],
  urchin: [0, 0, 100],
  blackHole: [0, 0, 100],
  bee: [70, 0, 300],
  saucer: [55, 22, 300],
  king: [45, 8, 340],
  bat: [80, 40, 240],
  spook: [60, 14, 330],
  thunder: [0, 0, 280],
  comet: [0, 0, 420],
  icicle: [0, 0, 100_000],
};

/** The span that a jumper sweeps at this height on its way along the path. */
function pathSpanAt({ path }: Stretch, y: number, reachY: number): [left: number, right: number] {
  const passes = (step?: Platform): boolean =>
    step !== undefined &&
    y + reachY + step.swingY >= step.y + BODY_MIDDLE &&
    y - reachY - step.swingY <= step.y + jumpHeightAt(step.y) + BODY_MIDDLE;
  const steps = path.filter((step, index) => passes(step) || passes(path[index - 1]));
  return [
    Math.min(...steps.map((step) => step.x - step.swingX)),
    Math.max(...steps.map((step) => step.x + step.swingX)),
  ];
}

/** One that stands still is always clear of the path. One that moves is clear at the far end of its swing. */
function besidePath(stretch: Stretch, { kind, y, swingX, swingY }: Hazard): number | undefined {
  const { reachX, reachY } = HAZARDS[kind];
  const [left, right] = pathSpanAt(stretch, y, reachY + swingY);
  const clear = reachX + (kind === 'blackHole' ? BLACK_HOLE_CLEARANCE : CLEARANCE);
  const places = [left - clear, right + clear].filter(
    (x) => x - swingX > EDGE_MARGIN && x + swingX < FIELD_WIDTH - EDGE_MARGIN,
  );
  return places.length > 0 ? stretch.random.pick(places) : undefined;
}

/** Those that attack in rounds, with notice each time, are put right on the path. */
function hazardPlace(stretch: Stretch, hazard: Hazard): number | undefined {
  if (hazard.kind === 'comet') return stretch.random.pick([-40, FIELD_WIDTH + 40]);
  if (hazard.kind !== 'thunder' && hazard.kind !== 'icicle') return besidePath(stretch, hazard);
  const [left, right] = pathSpanAt(stretch, hazard.y - 60, 0);
  return clamp(between(stretch, left, right), EDGE_MARGIN, FIELD_WIDTH - EDGE_MARGIN);
}

const isOnPlatform = ({ path, extras }: Stretch, x: number, y: number, room: number): boolean =>
  [...path, ...extras].some(
    (platform) => Math.abs(platform.y - 8 - y) < room && Math.abs(platform.x - x) < platform.width / 2 + room,
  );

function addHazard(stretch: Stretch, kind: HazardKind): void {
  const [swingX, swingY, easiestPeriod] = MOTIONS[kind];
  const period = Math.round(easiestPeriod * lerp(1, 0.62, stretch.hardness));
  // These limits keep it out of reach of the bounces in the stretches below and above.
  const lowest = stretch.bottom + jumpHeightAt(stretch.bottom) + 20;
  const highest = (stretch.path.at(-1)?.y ?? lowest) - 50;
  for (let tries = 0; tries < 12; tries++) {
    const y = between(stretch, lowest, highest);
    const motion = { swingX, swingY, period, phase: stretch.random.below(period) };
    const hazard = { ...place(stretch, 0, y), ...motion, kind, seenAt: null, hitsLeft: HAZARDS[kind].hits };
    const x = hazardPlace(stretch, hazard);
    if (x === undefined || stretch.hazards.some((other) => Math.abs(other.y - y) < HAZARD_SPACING)) continue;
    if (swingX === 0 && isOnPlatform(stretch, x, y, 34)) continue;
    stretch.hazards.push({ ...hazard, x: Math.round(x) });
    return;
  }
}

/** A bounce from under a hazard that never moves aside would hit it before anyone could steer away. */
function isTrap(platform: Platform, { kind, x, y, swingX }: Hazard): boolean {
  if (swingX > 0 || kind in ATTACKS || platform.kind === 'crumbly') return false;
  const isUnder = y > platform.y && y < platform.y + jumpHeightAt(platform.y) + BODY_MIDDLE;
  return isUnder && Math.abs(platform.x - x) < platform.width / 2 + HAZARDS[kind].reachX;
}

function addPickup(stretch: Stretch, kind: PickupKind, x: number, y: number): void {
  const isInside = x > 16 && x < FIELD_WIDTH - 16;
  const isCrowded = stretch.pickups.some((other) => Math.abs(other.x - x) < 24 && Math.abs(other.y - y) < 24);
  if (isInside && !isCrowded && !isOnPlatform(stretch, x, y, 16)) {
    stretch.pickups.push(Object.assign(place(stretch, x, y), { kind }));
  }
}

const HELPERS = [
  'propeller',
  'shield',
  'rocket',
  'magnet',
  'wormhole',
  'star',
  'boots',
  'cannon',
  'lifebelt',
  'firework',
  'kite',
] as const;

/** A helper hovers over a platform, off the path if it can. */
function addHelper(stretch: Stretch, kind: PickupKind): void {
  const count = stretch.pickups.length;
  const perches = [stretch.extras, stretch.path.slice(1)].flatMap((platforms) => {
    const steady = platforms.filter(
      ({ kind, swingX }) => kind !== 'crumbly' && kind !== 'chest' && swingX === 0,
    );
    return steady.length > 0 ? [stretch.random.pick(steady), stretch.random.pick(steady)] : [];
  });
  for (const { x, y } of perches) if (stretch.pickups.length === count) addPickup(stretch, kind, x, y + 34);
}

const ARC = [
  [-52, 26],
  [-30, 54],
  [0, 66],
  [30, 54],
  [52, 26],
] as const;

/** Coins lie over monsters, over platforms that will not hold, and out to the side of the path. */
function addCoins(stretch: Stretch): void {
  const hasGem = stretch.featured === 'gem' || (isUnlocked('gem', stretch.bottom) && chance(stretch, 0.2));
  const gemPerch = hasGem
    ? (stretch.hazards.find(({ kind }) => kind !== 'comet') ?? stretch.extras[0])
    : undefined;
  if (gemPerch) addPickup(stretch, 'gem', gemPerch.x, gemPerch.y + 66);
  for (const { kind, x, y } of stretch.hazards) {
    if (kind === 'comet')
      for (const along of [0.4, 0.5, 0.6]) addPickup(stretch, 'coin', along * FIELD_WIDTH, y);
    else if (kind === 'thunder') for (const drop of [55, 85, 115]) addPickup(stretch, 'coin', x, y - drop);
    else if (kind !== 'icicle')
      for (const [across, up] of ARC) addPickup(stretch, 'coin', x + across, y + up);
  }
  for (const { kind, x, y } of stretch.extras) {
    if (kind === 'crumbly') for (const across of [-26, 0, 26]) addPickup(stretch, 'coin', x + across, y + 26);
    else if (kind !== 'chest' && chance(stretch, kind === 'plain' ? 0.2 : 0.5)) {
      for (const up of [50, 80, 110]) addPickup(stretch, 'coin', x, y + up);
    }
  }
}

function addBalloons(stretch: Stretch): void {
  const side = eitherSide(stretch);
  for (const step of stretch.path.slice(1).filter((_, index) => index % 3 === 1)) {
    const across = step.x + side * 110;
    addPickup(
      stretch,
      'balloon',
      Math.abs(across - FIELD_WIDTH / 2) < 240 ? across : step.x - side * 110,
      step.y + 60,
    );
  }
}

export function placeThings(stretch: Stretch): void {
  const featuredHazard = featuredOf(stretch, HAZARD_KINDS);
  const hazardCount = Math.floor(lerp(0.3, 3, stretch.hardness) + stretch.random.next());
  for (let count = 0; count < Math.max(hazardCount, featuredHazard ? 1 : 0); count++) {
    const kind = (count === 0 && featuredHazard) || pickKind(stretch, HAZARD_KINDS);
    if (kind) addHazard(stretch, kind);
  }
  stretch.extras = stretch.extras.filter((extra) => !stretch.hazards.some((hazard) => isTrap(extra, hazard)));

  const helper =
    featuredOf(stretch, HELPERS) ?? (chance(stretch, 0.14) ? pickKind(stretch, HELPERS) : undefined);
  if (helper) addHelper(stretch, helper);
  const mayHaveBalloons = isUnlocked('balloon', stretch.bottom);
  if (stretch.featured === 'balloon' || (mayHaveBalloons && chance(stretch, 0.1))) addBalloons(stretch);
  addCoins(stretch);
}
