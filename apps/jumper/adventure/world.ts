// Lengths are in world units, with y upwards from the floor. Speeds are in units a tick.
import { BOUNCE_SPEED, GRAVITY, sidewaysTo as wrappedDistance } from '../world.ts';

/** Nearly square, so that it stretches about as far to fill a landscape screen as a portrait one. */
export const FIELD_WIDTH = 560;
export const FIELD_HEIGHT = 480;
/** The view follows a jumper that rises above this, which leaves 200 units in sight overhead. */
export const SCROLL_LINE = 280;
/** A thing counts as seen once it is this far above the view's bottom, clear of the score at the top. */
export const SIGHT_LINE = FIELD_HEIGHT - 60;

/** How far past a platform's end a foot still catches it. */
export const FOOT_REACH = 12;
/** The jumper's middle is this far above its feet. */
export const BODY_MIDDLE = 20;

export interface Pull {
  gravity: number;
  bounceSpeed: number;
}

/** A bounce rises about 140 units in ordinary gravity, and 190 on the moon. */
export const ORDINARY_PULL: Pull = { gravity: GRAVITY, bounceSpeed: BOUNCE_SPEED };
export const MOON_PULL: Pull = { gravity: 0.17, bounceSpeed: 8.1 };

export const sidewaysTo = (from: number, to: number): number => wrappedDistance(from, to, FIELD_WIDTH);

/** Ticks until feet that rise at `speedY` come down through a height `rise` above them; NaN if it is too high. */
export function ticksToLand(speedY: number, gravity: number, rise: number): number {
  const speed = speedY - gravity / 2;
  return (speed + Math.sqrt(speed * speed - 2 * gravity * (rise + 0.1))) / gravity;
}
