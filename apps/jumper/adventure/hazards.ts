// When and where each hazard hurts.
import type { HazardKind } from './features.ts';
import { type Hazard, xAt, yAt } from './things.ts';
import { BODY_MIDDLE, FIELD_WIDTH, sidewaysTo } from './world.ts';

/** Nothing hurts until it has been in sight this long: three quarters of a second. */
export const WARNING_TICKS = 45;

interface Traits {
  /** How near the jumper's middle may come, sideways and upwards, before it is hit. */
  reachX: number;
  reachY: number;
  /** The shots that get rid of it; 0 if none can. */
  hits: number;
  canBeStomped: boolean;
}

const monster = (reachX: number, reachY: number, hits: number): Traits => ({
  reachX,
  reachY,
  hits,
  canBeStomped: true,
});
const obstacle = (reachX: number, reachY: number, hits: number): Traits => ({
  reachX,
  reachY,
  hits,
  canBeStomped: false,
});

/** The reaches are less than the art's size on any screen, so a near miss is a miss. */
export const HAZARDS: Readonly<Record<HazardKind, Traits>> = {
  grump: monster(27, 28, 1),
  bee: monster(25, 24, 1),
  saucer: monster(31, 24, 2),
  king: monster(38, 38, 3),
  spook: monster(24, 28, 1),
  bat: monster(22, 20, 1),
  snowman: monster(25, 34, 2),
  jelly: monster(24, 26, 1),
  spider: monster(24, 22, 1),
  robot: monster(25, 30, 2),
  dragon: monster(40, 30, 4),
  fireball: obstacle(19, 20, 0),
  urchin: obstacle(26, 27, 1),
  icicle: obstacle(16, 28, 1),
  comet: obstacle(22, 22, 0),
  thunder: obstacle(17, 60, 0),
  blackHole: obstacle(26, 26, 0),
};

/** These give notice for the first ticks of each round, and are then dangerous for a while. */
export const ATTACKS: Readonly<Partial<Record<HazardKind, { warnTicks: number; activeTicks: number }>>> = {
  thunder: { warnTicks: 70, activeTicks: 24 },
  icicle: { warnTicks: 70, activeTicks: 200 },
  comet: { warnTicks: 80, activeTicks: 80 },
  spook: { warnTicks: 50, activeTicks: 130 },
};

/** The middle of a thundercloud's bolt is this far under the cloud. */
export const BOLT_DROP = 75;
const ICICLE_GRAVITY = 0.16;
const COMET_SPEED = 8;
export const BLACK_HOLE_RANGE = 130;
const BLACK_HOLE_PULL = 2.2;

/** Ticks into its present round. Rounds are counted from when it was seen, so the first notice is never cut short. */
export const roundTicks = ({ seenAt, period }: Hazard, tick: number): number =>
  seenAt === null ? 0 : (tick - seenAt) % period;

/** Ticks since its attack began, which is negative while it gives notice. */
export const attackTicks = (hazard: Hazard, tick: number): number =>
  roundTicks(hazard, tick) - (ATTACKS[hazard.kind]?.warnTicks ?? 0);

/** A comet starts from `x`, just off one side, and crosses to the other. */
export function hazardX(hazard: Hazard, tick: number): number {
  if (hazard.kind !== 'comet') return xAt(hazard, tick);
  return hazard.x - Math.sign(hazard.x) * COMET_SPEED * Math.max(0, attackTicks(hazard, tick));
}

export function hazardY(hazard: Hazard, tick: number): number {
  if (hazard.kind !== 'icicle') return yAt(hazard, tick);
  const falling = Math.max(0, attackTicks(hazard, tick));
  return hazard.y - (ICICLE_GRAVITY * falling * falling) / 2;
}

export function isDangerous(hazard: Hazard, tick: number): boolean {
  if (hazard.seenAt === null || tick < hazard.seenAt + WARNING_TICKS) return false;
  const attack = ATTACKS[hazard.kind];
  if (!attack) return true;
  const ticks = attackTicks(hazard, tick);
  return ticks >= 0 && ticks < attack.activeTicks;
}

/** Whether feet at this place put the jumper in its reach, widened by `margin`. */
export function touches(hazard: Hazard, x: number, y: number, tick: number, margin = 0): boolean {
  const { reachX, reachY } = HAZARDS[hazard.kind];
  const middleY = hazardY(hazard, tick) - (hazard.kind === 'thunder' ? BOLT_DROP : 0);
  if (Math.abs(y + BODY_MIDDLE - middleY) > reachY + margin) return false;
  const middleX = hazardX(hazard, tick);
  if (middleX < 0 || middleX > FIELD_WIDTH) return false;
  return Math.abs(sidewaysTo(x, middleX)) <= reachX + margin;
}

/** A stomp is forgiven more than a bump: it reaches further, and any fall onto the upper half counts. */
const STOMP_MARGIN = 10;

export function isStomped(hazard: Hazard, x: number, y: number, speedY: number, tick: number): boolean {
  if (speedY >= 0 || !HAZARDS[hazard.kind].canBeStomped) return false;
  return y + BODY_MIDDLE >= hazardY(hazard, tick) && touches(hazard, x, y, tick, STOMP_MARGIN);
}

/** How far a black hole drags a jumper sideways in a tick. Steering is always stronger. */
export function dragOf(hazard: Hazard, x: number, y: number, tick: number): number {
  if (hazard.kind !== 'blackHole' || !isDangerous(hazard, tick)) return 0;
  const across = sidewaysTo(x, hazard.x);
  const up = hazard.y - y - BODY_MIDDLE;
  const nearness = 1 - Math.sqrt(across * across + up * up) / BLACK_HOLE_RANGE;
  return nearness > 0 ? Math.sign(across) * BLACK_HOLE_PULL * nearness : 0;
}
