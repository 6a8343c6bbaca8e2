// From the angles of a `deviceorientation` event to the way that the player is tipping the screen.
import type { Tilt } from '../../../firmware-protocol/action.ts';

const RADIANS = Math.PI / 180;

export interface Orientation {
  beta: number;
  gamma: number;
}

/**
 * In degrees: how far the screen's right side and its far edge are dipped. `screenAngle` is how far the phone is
 * turned anticlockwise from upright. It works from the direction of up, because beta and gamma themselves leap
 * when the phone stands on an edge.
 */
export function poseOf({ beta, gamma }: Orientation, screenAngle: number): Tilt {
  const [b, g, turn] = [beta * RADIANS, gamma * RADIANS, screenAngle * RADIANS];
  // The last row of the W3C's Z-X'-Y'' rotation, in which alpha plays no part.
  const up = { x: -Math.cos(b) * Math.sin(g), y: Math.sin(b), z: Math.cos(b) * Math.cos(g) };
  const right = up.x * Math.cos(turn) - up.y * Math.sin(turn);
  const far = up.x * Math.sin(turn) + up.y * Math.cos(turn);
  return { x: Math.atan2(-right, Math.hypot(far, up.z)) / RADIANS, y: Math.atan2(-far, up.z) / RADIANS };
}

/** The shorter way round, so that it also works for someone lying on their back. */
export function fromLevel(pose: Tilt, level: Tilt): Tilt {
  return { x: pose.x - level.x, y: ((pose.y - level.y + 540) % 360) - 180 };
}
