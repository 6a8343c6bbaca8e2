// Lengths are in world units, with y upwards from the floor. Speeds are in units a tick.
export const FIELD_WIDTH = 360;
export const FIELD_HEIGHT = 480;
export const UNITS_PER_METRE = 10;

export const GRAVITY = 0.3;
/** Lifts the jumper about 140 units. */
export const BOUNCE_SPEED = 9.3;
export const SPRING_SPEED = 17;
export const MAX_FALL_SPEED = 14;

/** The sideways speed gained in a tick at full tilt. */
export const STEERING_PUSH = 0.45;
/** The share of its sideways speed that the jumper keeps each tick, while steered and when let go. */
export const STEERED_GLIDE = 0.93;
export const LEVEL_GLIDE = 0.84;

export const JUMPER_HEIGHT = 48;
export const PLATFORM_WIDTH = 64;
/** How far from the middle of a platform, or of a spring, a foot still catches it. */
export const PLATFORM_REACH = PLATFORM_WIDTH / 2 + 12;
export const SPRING_REACH = 20;

/** The shortest way sideways from one x to another, across the wrapping edges if that is nearer. */
export function sidewaysTo(from: number, to: number, fieldWidth = FIELD_WIDTH): number {
  const direct = to - from;
  return direct - fieldWidth * Math.round(direct / fieldWidth);
}
