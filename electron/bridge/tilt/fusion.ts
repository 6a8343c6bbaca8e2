// Finds gravity from a gyroscope and an accelerometer together. The gyroscope turns the estimate at once, and the
// accelerometer pulls it back slowly, so a turn shows with no lag and a shake averages out.
import type { Vector } from '../../ipc/devices.ts';
import { add, cross, dot, mix, scale, size, subtract, unit } from '../../ipc/vector.ts';

const RADIANS = Math.PI / 180;
/** The time constant of each of the two low-passes on the accelerometer. Two reject a shake far better than one. */
const SMOOTHING_SECONDS = { first: 0.02, last: 0.6 };
/** How slowly the gyroscope's offset is learned. It must stay over three times the smoothing, or the two would ring. */
const OFFSET_SECONDS = { first: 0.1, last: 8 };
/** No working gyroscope reads more than this at rest, in degrees a second. */
const LARGEST_OFFSET = 35;
/** Once the offset is known, a larger error, in degrees a second, is put down to movement. */
const LARGEST_DRIFT = 2;
/** The time constant by which steadiness is judged. */
const STEADY_SECONDS = 0.08;
/** A turn rate within this many degrees a second of its recent mean is steady. */
const STEADY_RATE = 3;
/** If the accelerometer rests this far from the estimate for this long, the gyroscope has missed a turn. */
const MISSED_TURN = { restWithinMilliG: 50, forSeconds: 0.3, awayMilliG: 100 };

export interface Fusion {
  /** Takes a sample that came `seconds` after the last, and returns gravity in milli-g. */
  step(milliG: Vector, turnRate: Vector, seconds: number): Vector;
  /** Starts again from this gravity after a gap in the samples. What is known of the gyroscope's offset is kept. */
  restart(milliG: Vector): void;
}

const clamp = (value: number, { first, last }: typeof OFFSET_SECONDS): number =>
  Math.min(last, Math.max(first, value));
const shareOf = (seconds: number, constant: number): number => 1 - Math.exp(-seconds / constant);
const atMost = (vector: Vector, limit: number): Vector =>
  scale(vector, Math.min(1, limit / (size(vector) || 1)));

/** How a direction that is fixed in the room moves, as the sensor sees it, when the sensor turns by `degrees`. */
function turnedBy(degrees: Vector): (vector: Vector) => Vector {
  const angle = -size(degrees) * RADIANS;
  if (angle === 0) return (vector) => vector;
  const axis = unit(degrees);
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  return (vector) =>
    add(
      add(scale(vector, cosine), scale(cross(axis, vector), sine)),
      scale(axis, dot(axis, vector) * (1 - cosine)),
    );
}

export function createFusion(firstMilliG: Vector, firstRate: Vector): Fusion {
  let [halfway, gravity, steadyMilliG, restingAt] = [firstMilliG, firstMilliG, firstMilliG, firstMilliG];
  let steadyRate = firstRate;
  // A box is most often at rest when it is switched on. If it was not, the quick learning at the start mends this.
  let offset: Vector = size(firstRate) <= LARGEST_OFFSET ? firstRate : [0, 0, 0];
  let age = 0;
  let restedSeconds = 0;

  function restart(milliG: Vector): void {
    halfway = gravity = steadyMilliG = restingAt = milliG;
    restedSeconds = 0;
  }

  /** `pull` is how far the accelerometer has just moved the estimate, which is how far the offset had turned it. */
  function learnOffset(pull: Vector, turnRate: Vector, seconds: number): void {
    const strength = size(gravity);
    if (strength === 0) return;
    const up = unit(gravity);
    const tipping = scale(cross(up, pull), 1 / (strength * seconds * RADIANS));
    // A turn about the vertical moves no gravity. But nobody spins a box steadily, so a steady one is an offset too.
    steadyRate = mix(steadyRate, turnRate, shareOf(seconds, STEADY_SECONDS));
    const isSteady = size(subtract(turnRate, steadyRate)) < STEADY_RATE;
    const spinning = scale(up, isSteady ? dot(up, subtract(turnRate, offset)) : 0);
    const learningSeconds = clamp(age / 3, OFFSET_SECONDS);
    const error = atMost(add(tipping, spinning), (LARGEST_DRIFT * OFFSET_SECONDS.last) / learningSeconds);
    offset = atMost(add(offset, scale(error, shareOf(seconds, learningSeconds))), LARGEST_OFFSET);
  }

  /** A jerk past the gyroscope's range, or a sketch that sends radians, would otherwise take seconds to put right. */
  function mendMissedTurn(milliG: Vector, rate: Vector, seconds: number): void {
    steadyMilliG = mix(steadyMilliG, milliG, shareOf(seconds, STEADY_SECONDS));
    const isResting =
      size(rate) < LARGEST_OFFSET && size(subtract(steadyMilliG, restingAt)) < MISSED_TURN.restWithinMilliG;
    const isAway = size(subtract(steadyMilliG, gravity)) > MISSED_TURN.awayMilliG;
    if (isResting && isAway) restedSeconds += seconds;
    else [restingAt, restedSeconds] = [steadyMilliG, 0];
    if (restedSeconds > MISSED_TURN.forSeconds) restart(steadyMilliG);
  }

  return {
    restart,
    step(milliG, turnRate, seconds) {
      if (seconds <= 0) return gravity;
      age += seconds;
      const rate = subtract(turnRate, offset);
      const turn = turnedBy(scale(rate, seconds));
      const share = shareOf(seconds, clamp(age / 10, SMOOTHING_SECONDS));
      const turned = turn(gravity);
      halfway = mix(turn(halfway), milliG, share);
      gravity = mix(turned, halfway, share);
      learnOffset(subtract(gravity, turned), turnRate, seconds);
      mendMissedTurn(milliG, rate, seconds);
      return gravity;
    },
  };
}
