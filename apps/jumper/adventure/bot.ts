// Chooses where to land and how to get there, from what is on screen alone.
import { clamp } from '../../kit/maths.ts';
import { FULL_STEER } from '../steering.ts';
import { steerToStart } from '../waiting.ts';
import { STEERED_GLIDE, STEERING_PUSH } from '../world.ts';
import { type Body, copyBody, fly, ICE, isFlying, land, windAt } from './body.ts';
import { targetOf } from './combat.ts';
import { isDangerous, isStomped, touches } from './hazards.ts';
import { type AdventureEvent, toAdventureEvent } from './rules.ts';
import type { AdventureState } from './state.ts';
import { type Hazard, isSolid, type Platform, widthAt, xAt, yAt } from './things.ts';
import { FIELD_HEIGHT, FOOT_REACH, SCROLL_LINE, sidewaysTo, ticksToLand } from './world.ts';

/** A landing place: a platform, how far from its middle, and how long to hang back before steering for it. */
export interface Plan {
  platform: Platform;
  offset: number;
  landingTick: number;
  steerFromTick: number;
  madeAtTick: number;
}

/** How the bot weighs a plan, in units of height. */
const WORTH = { throw: 70, helper: 90, perUnitMissed: 15, hit: 2000, changeOfMind: 130 };
const HAZARD_MARGIN = 10;
const MOST_PLATFORMS = 5;
/** After this long without a new height, the bot is bouncing on the spot, and then only height counts. */
const DITHERING_TICKS = 70;
const HEIGHT_WEIGHT_WHEN_DITHERING = 4;

/** The steering, -1 to 1, that brings the body over the plan's landing place in good time. */
export function steerFor(body: Body, plan: Plan, state: AdventureState): number {
  if (body.tick < plan.steerFromTick) return 0;
  const ticks = Math.max(1, plan.landingTick - body.tick);
  const distance = sidewaysTo(body.x, xAt(plan.platform, plan.landingTick) + plan.offset);
  const wind = windAt(state.course, body.y);
  if (body.lastBounce.from === 'ice') {
    return clamp((distance / Math.max(10, ticks * 0.7) - body.speedX * ICE.glide) / ICE.push / 3, -1, 1);
  }
  const wantedSpeed = distance / clamp(ticks * 0.5, 7, 18) - wind;
  // Steering against the motion stops it dead, which a slow hand can use only when it must turn round.
  const steadyPush = (wantedSpeed * (1 - STEERED_GLIDE)) / STEERING_PUSH;
  const push = steadyPush + 0.3 * (wantedSpeed - body.speedX);
  return push * wantedSpeed <= 0 ? 0 : clamp(push, -1, 1);
}

/** Follows a plan to its landing, and returns what it would cost: nothing for a clean landing. */
function costOf(
  from: Body,
  plan: Plan,
  state: AdventureState,
  hazards: readonly Hazard[],
  care: number,
): number {
  const body = copyBody(from);
  let cost = 0;
  while (body.tick < plan.landingTick) {
    fly(body, steerFor(body, plan, state) * FULL_STEER, state.course);
    for (const hazard of hazards) {
      if (!touches(hazard, body.x, body.y, body.tick, HAZARD_MARGIN)) continue;
      if (isStomped(hazard, body.x, body.y, body.speedY + 2, body.tick)) return cost;
      if (!isDangerous(hazard, body.tick)) continue;
      cost = Math.max(cost, touches(hazard, body.x, body.y, body.tick) ? WORTH.hit : WORTH.hit / 8);
    }
  }
  const reach = Math.max(8, widthAt(plan.platform, body.tick) / 2 + FOOT_REACH - care);
  const missed = Math.abs(sidewaysTo(body.x, xAt(plan.platform, body.tick))) - reach;
  if (missed > care - 6) cost += WORTH.hit / 2;
  return cost + WORTH.perUnitMissed * Math.max(0, missed) + nextBounceCost(body, hazards);
}

/** A landing is poor if the first moments of the bounce from it, too soon to steer in, lead into a hazard. */
function nextBounceCost({ x, y, tick }: Body, hazards: readonly Hazard[]): number {
  for (const hazard of hazards) {
    for (let ticks = 3; ticks <= 18; ticks += 3) {
      const rise = ticks * (9.3 - 0.15 * ticks);
      if (isDangerous(hazard, tick + ticks) && touches(hazard, x, y + rise, tick + ticks, 4))
        return WORTH.hit / 3;
    }
  }
  return 0;
}

function worthOf(platform: Platform, { course, ticksSinceBest }: AdventureState): number {
  const throws = platform.kind === 'spring' || platform.kind === 'trampoline';
  const hasHelper = course.pickups.some(
    ({ kind, x, y }) =>
      kind !== 'coin' && Math.abs(x - platform.x) < 20 && y > platform.y && y < platform.y + 70,
  );
  if (ticksSinceBest > DITHERING_TICKS) return platform.y * HEIGHT_WEIGHT_WHEN_DITHERING;
  return platform.y + (throws ? WORTH.throw : 0) + (hasHelper ? WORTH.helper : 0);
}

/** The tick on which the body would come down to the platform, or NaN if it would not hold. */
function landingTickOf(body: Body, platform: Platform): number {
  const roughly = body.tick + ticksToLand(body.speedY, body.gravity, platform.y - platform.swingY - body.y);
  const tick = Math.ceil(
    body.tick + ticksToLand(body.speedY, body.gravity, yAt(platform, roughly) + 2 - body.y),
  );
  return tick > body.tick && isSolid(platform, tick - 3) && isSolid(platform, tick + 3) ? tick : NaN;
}

/** A hand takes time to turn round, so a plan is kept until its landing unless it has gone badly wrong. */
const isStillFor = (plan: Plan | undefined, platform: Platform, body: Body): boolean =>
  plan?.platform.id === platform.id &&
  body.tick < plan.landingTick &&
  body.lastBounce.tick <= plan.madeAtTick;

/** The best plan from here. `care` is how far inside a platform's edge the bot wants to land. */
export function planFrom(body: Body, state: AdventureState, care: number, earlier?: Plan): Plan | undefined {
  if (isFlying(body)) return undefined;
  const { platforms } = state.course;
  const isSafe = body.lastBounce.isSafe || body.tick + 60 < state.starUntil;
  const threats = isSafe
    ? []
    : state.course.hazards.filter(({ seenAt, y }) => seenAt !== null && y > state.viewBottom);
  const peak = body.y + (body.speedY > 0 ? (body.speedY * body.speedY) / (2 * body.gravity) : 0);
  const lowest = Math.max(state.viewBottom, state.goo, peak - SCROLL_LINE);
  let best: Plan | undefined;
  let bestWorth = -Infinity;
  let tried = 0;
  for (let index = platforms.length - 1; index >= 0 && tried < MOST_PLATFORMS; index--) {
    const platform = platforms[index];
    if (!platform || platform.y > state.viewBottom + FIELD_HEIGHT) continue;
    if (platform.y < lowest) break;
    const landingTick = landingTickOf(body, platform);
    if (Number.isNaN(landingTick)) continue;
    const worth = worthOf(platform, state) + (isStillFor(earlier, platform, body) ? WORTH.changeOfMind : 0);
    // No plan can be worth more than one that flies at top speed from the first tick.
    const distance =
      Math.abs(sidewaysTo(body.x, xAt(platform, landingTick))) - platform.width / 2 - FOOT_REACH;
    if (worth - WORTH.perUnitMissed * Math.max(0, distance - 7 * (landingTick - body.tick)) <= bestWorth)
      continue;
    if (distance > 7 * (landingTick - body.tick) + 20) continue;
    tried++;
    const edge = platform.width / 2 + FOOT_REACH - care - 4;
    const late = body.tick + (landingTick - body.tick) / 3;
    const ways = threats.length > 0 ? 4 : 1;
    for (let way = 0; way < ways && worth > bestWorth; way++) {
      const offset = way === 1 ? edge : way === 2 ? -edge : 0;
      const plan = {
        platform,
        offset,
        landingTick,
        steerFromTick: way === 3 ? late : 0,
        madeAtTick: body.tick,
      };
      const cost = costOf(body, plan, state, threats, care);
      if (worth - cost > bestWorth) [best, bestWorth] = [plan, worth - cost];
      if (cost < WORTH.hit / 8) break;
    }
  }
  return best;
}

/** Where the jumper will be once this steering, -1 to 1 for each tick, has had its effect. */
export function foresee(state: AdventureState, steering: readonly { x: number }[]): Body {
  const body = copyBody(state);
  for (const { x } of steering) {
    fly(body, Math.round(x * FULL_STEER), state.course);
    land(body, state.course.platforms, state.viewBottom);
  }
  return body;
}

/** The demo's player, which has no human limits. */
export function adventureBot(state: AdventureState): AdventureEvent {
  if (state.waiting) return toAdventureEvent(steerToStart(state.waiting), false);
  const plan = planFrom(state, state, 14);
  const steer = plan ? Math.round(steerFor(state, plan, state) * FULL_STEER) || 0 : 0;
  // It lets a monster be seen before it shoots.
  const target = targetOf(state);
  return toAdventureEvent(steer, state.tick > (target?.seenAt ?? Infinity) + 40);
}
