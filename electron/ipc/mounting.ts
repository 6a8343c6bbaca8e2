// The geometry of tilt, shared by the bridge and the page's wizard.
import type { Tilt } from '../../firmware-protocol/action.ts';
import { AXES, type Axis, type Mounting, type Vector } from './devices.ts';
import { cross, dot, size, subtract, unit } from './vector.ts';

/** Flat and face up, with +X to the player's right. */
export const DEFAULT_MOUNTING: Mounting = { right: '+x', up: '+z' };

export const MOUNTINGS: readonly Mounting[] = AXES.flatMap((up) =>
  AXES.filter((right) => right[1] !== up[1]).map((right) => ({ right, up })),
);

const UNIT: Record<Axis, Vector> = {
  '+x': [1, 0, 0],
  '-x': [-1, 0, 0],
  '+y': [0, 1, 0],
  '-y': [0, -1, 0],
  '+z': [0, 0, 1],
  '-z': [0, 0, -1],
};

/** A weaker reading is a fall or a dead sensor, and its direction means little. */
export const LEAST_GRAVITY_MILLI_G = 500;
/** About 12 degrees: more than a hand wobbles. */
const LEAST_DIP_MILLI_G = 200;

function nearestAxis(vector: Vector, axes: readonly Axis[]): Axis {
  return axes.reduce((best, axis) => (dot(vector, UNIT[axis]) > dot(vector, UNIT[best]) ? axis : best));
}

/**
 * The mounting shown by a reading at rest and one with the right side dipped; null until the dip is deep
 * enough and plainly along one axis. Use `rest` as the neutral pose if the box was not level.
 */
export function mountingFrom(rest: Vector, dippedRight: Vector): Mounting | null {
  if (Math.min(size(rest), size(dippedRight)) < LEAST_GRAVITY_MILLI_G) return null;
  const up = nearestAxis(rest, AXES);
  const fall = subtract(rest, dippedRight);
  const right = nearestAxis(
    fall,
    AXES.filter((axis) => axis[1] !== up[1]),
  );
  const along = dot(fall, UNIT[right]);
  const across = Math.abs(dot(fall, cross(UNIT[up], UNIT[right])));
  return along >= LEAST_DIP_MILLI_G && along >= 1.5 * across ? { right, up } : null;
}

/** The level directions of the neutral pose, along the sensor's axes. */
function levelFrame(mounting: Mounting, neutral: Vector | null): { right: Vector; far: Vector } {
  const up = neutral && size(neutral) >= LEAST_GRAVITY_MILLI_G ? unit(neutral) : UNIT[mounting.up];
  const ahead = cross(up, UNIT[mounting.right]);
  // A box stood on its side has no level right edge, so its far edge sets the frame instead.
  const far =
    size(ahead) > 0.3
      ? unit(ahead)
      : unit(cross(up, cross(cross(UNIT[mounting.up], UNIT[mounting.right]), up)));
  return { right: cross(far, up), far };
}

/** How many degrees the right side (`x`) and the far edge (`y`) are dipped from the neutral pose. */
export function tiltDegrees(milliG: Vector, mounting: Mounting, neutral: Vector | null): Tilt {
  const { right, far } = levelFrame(mounting, neutral);
  const gravity = Math.max(size(milliG), LEAST_GRAVITY_MILLI_G);
  const dip = (edge: Vector): number =>
    (Math.asin(Math.max(-1, Math.min(1, -dot(milliG, edge) / gravity))) * 180) / Math.PI;
  return { x: dip(right), y: dip(far) };
}
