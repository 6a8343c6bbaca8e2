// A sketch may print acceleration in any unit. A sensor mostly feels just gravity, so the usual length is one g.
import type { Vector } from '../../../ipc/devices.ts';
import { scale, size } from '../../../ipc/vector.ts';

/** One g in g, in m/s² and in milli-g. A reading this near one of them is in that unit. */
const USUAL_UNITS = [1, 9.80665, 1000];
const NEAR = 1.25;
/** Within this factor of one g, a reading is the sensor being moved about. */
const MOVING = 2.5;
/** No knock or fall lasts this long, so a length that does is another unit. */
const LONGEST_JOLT_MS = 250;
/** Raw counts are learned slowly, so that a shake does not stretch them. */
const LEARNING_MS = 2000;

const isWithin = (factor: number, one: number, other: number): boolean =>
  one < other * factor && other < one * factor;

/** A sketch whose sensor has come loose prints zeros, or the -1 that an I2C bus gives when nothing answers. */
export function isNoReading(reading: Vector): boolean {
  return [0, -1].some((filler) => reading.every((value) => value === filler));
}

/** Returns what turns one sensor's readings into milli-g. */
export function createUnitScale(): (reading: Vector, atMs: number) => Vector {
  let oneG = 0;
  let fittedAtMs = -Infinity;

  return (reading, atMs) => {
    if (isNoReading(reading)) return [0, 0, 0];
    const length = size(reading);
    const usual = USUAL_UNITS.find((unit) => isWithin(NEAR, unit, length));
    const elapsedMs = atMs - fittedAtMs;
    if (isWithin(MOVING, oneG, length)) {
      if (!USUAL_UNITS.includes(oneG)) oneG += (length - oneG) * Math.min(1, elapsedMs / LEARNING_MS);
      fittedAtMs = atMs;
    } else if (usual !== undefined || elapsedMs > LONGEST_JOLT_MS) {
      oneG = usual ?? length;
      fittedAtMs = atMs;
    }
    return oneG === 1000 ? reading : scale(reading, 1000 / oneG);
  };
}
