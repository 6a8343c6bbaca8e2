// How the jumper moves. The rules and the bots' guesses of the near future both use this.
import { clamp, wrap } from '../../kit/maths.ts';
import { steeredSpeed } from '../climber.ts';
import { FULL_STEER } from '../steering.ts';
import { MAX_FALL_SPEED } from '../world.ts';
import type { Course } from './course.ts';
import { type Feature, pullAt } from './features.ts';
import { dragOf } from './hazards.ts';
import { isSolid, type Platform, SPRING_REACH, widthAt, xAt, yAt } from './things.ts';
import { FIELD_WIDTH, FOOT_REACH, sidewaysTo } from './world.ts';

/** What last threw the jumper upwards. */
export interface Bounce {
  tick: number;
  from: Feature | 'floor' | 'net';
  /** True for a throw too fast to dodge in. Nothing can hurt the jumper until its next bounce. */
  isSafe: boolean;
}

/** `x` and `y` are the point between the jumper's feet. */
export interface Body {
  tick: number;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  /** It is set by each bounce, so that no jump changes in mid-air at the moon's border. */
  gravity: number;
  /** A flight keeps up `speedY` until this tick. */
  flyingUntil: number;
  lastBounce: Bounce;
}

/** After a bounce on ice, steering is weak and nothing stops the slide. */
export const ICE = { glide: 0.975, push: 0.26, topSpeed: 6.4 };
/** Upward speeds, as multiples of an ordinary bounce. */
const THROWS = { spring: 1.75, trampoline: 1.4 };
/** A flight ends in a hop that lasts long enough to cross the field to a platform. */
const LAST_HOP_SPEED = 11;

export const copyBody = (body: Body): Body => ({
  tick: body.tick,
  x: body.x,
  y: body.y,
  speedX: body.speedX,
  speedY: body.speedY,
  gravity: body.gravity,
  flyingUntil: body.flyingUntil,
  lastBounce: body.lastBounce,
});

export const isFlying = (body: Body): boolean => body.tick < body.flyingUntil;

export function windAt({ winds }: Course, y: number): number {
  for (const wind of winds) if (y >= wind.bottom && y < wind.top) return wind.speed;
  return 0;
}

// The functions below change the body that they are given, which must be a new copy.

/** Moves on by a tick, through anything in the way. */
export function fly(body: Body, steer: number, course: Course): void {
  body.tick++;
  body.speedX =
    body.lastBounce.from === 'ice'
      ? clamp(body.speedX * ICE.glide + (ICE.push * steer) / FULL_STEER, -ICE.topSpeed, ICE.topSpeed)
      : steeredSpeed(body.speedX, steer);
  let drift = windAt(course, body.y);
  for (const hazard of course.hazards) drift += dragOf(hazard, body.x, body.y, body.tick);
  const x = body.x + body.speedX + drift;
  body.x = x >= 0 && x < FIELD_WIDTH ? x : wrap(x, FIELD_WIDTH);
  if (body.tick === body.flyingUntil) body.speedY = LAST_HOP_SPEED;
  if (!isFlying(body)) body.speedY = Math.max(-MAX_FALL_SPEED, body.speedY - body.gravity);
  body.y += body.speedY;
}

/** `strength` is a multiple of an ordinary bounce. */
export function bounce(body: Body, from: Bounce['from'], strength = 1): void {
  const { gravity, bounceSpeed } = pullAt(body.y);
  body.gravity = gravity;
  body.speedY = bounceSpeed * strength;
  body.lastBounce = { tick: body.tick, from, isSafe: strength > 1 };
}

/** Whether the feet came down through the platform on this tick, however fast either was moving. */
export function fellThrough(body: Body, platform: Platform): boolean {
  if (Math.abs(platform.y - body.y) > platform.swingY + MAX_FALL_SPEED) return false;
  const { tick } = body;
  if (body.y > yAt(platform, tick) || body.y - body.speedY < yAt(platform, tick - 1)) return false;
  return Math.abs(sidewaysTo(body.x, xAt(platform, tick))) <= widthAt(platform, tick) / 2 + FOOT_REACH;
}

/** Bounces off the platform that the feet have just reached, if any, and returns it. */
export function land(body: Body, platforms: readonly Platform[], viewBottom: number): Platform | undefined {
  if (body.speedY > 0) return undefined;
  for (let index = platforms.length - 1; index >= 0; index--) {
    const platform = platforms[index];
    if (!platform || platform.y < body.y - 50) break;
    if (!fellThrough(body, platform) || !isSolid(platform, body.tick)) continue;
    if (platform.y + platform.swingY < viewBottom) continue;
    body.y = yAt(platform, body.tick);
    const { kind } = platform;
    if (kind === 'trampoline') bounce(body, kind, THROWS.trampoline);
    else if (kind !== 'spring') bounce(body, kind);
    else if (Math.abs(sidewaysTo(body.x, platform.x)) <= SPRING_REACH) bounce(body, kind, THROWS.spring);
    else bounce(body, 'plain');
    return platform;
  }
  if (body.lastBounce.from === 'floor' && body.y <= 0) {
    body.y = 0;
    bounce(body, 'floor');
  }
  return undefined;
}
