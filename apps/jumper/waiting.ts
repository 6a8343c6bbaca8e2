// A jumper stands still until somebody steers it, so that there is no score without a player.

/** The furthest left and right that the steering has been while a jumper waits. */
export type SteeringRange = readonly [left: number, right: number];

/** Before the first tick the range is empty, since a box that lies tilted does not start from level. */
export const NOT_STEERED: SteeringRange = [1, -1];

/** Half of full tilt, about 14 degrees. Neither a sensor's noise nor a slope moves the steering this far. */
const STEPS_TO_START = 3;

/** The range with this tick's steering in it: the same array if it has not grown, and null once a player has steered. */
export function watchSteering(range: SteeringRange, steer: number): SteeringRange | null {
  const [left, right] = range;
  if (left > right) return [steer, steer];
  if (steer >= left && steer <= right) return range;
  const grown = [Math.min(left, steer), Math.max(right, steer)] as const;
  return grown[1] - grown[0] >= STEPS_TO_START ? null : grown;
}

/** What a bot steers to end the wait. */
export const steerToStart = ([left, right]: SteeringRange): number =>
  left > right ? 0 : left - Math.sign(left || -1) * STEPS_TO_START;
