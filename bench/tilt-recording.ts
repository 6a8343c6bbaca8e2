// Both filters on a recording of a real hand-held sensor. It has no true angles, so each measure uses a witness.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Vector } from '../electron/ipc/devices.ts';
import { add, dot, scale, size, unit } from '../electron/ipc/vector.ts';
import type { Tilt } from '../firmware-protocol/action.ts';
import { mean, percentile, printTable } from './report.ts';
import { rootMeanSquare, type Sample, type Smoother, withGyro, withoutGyro } from './tilt-traces.ts';

/** In degrees a second. Below the first it is held still, and above the second it is being moved. */
const [STILL_RATE, MOVING_RATE] = [5, 30];
const SHORTEST_REST_SAMPLES = 100;
/** Two dips tell the direction of gravity only while the sensor is face up. This is 60 degrees from flat. */
const LEAST_UPRIGHT = 0.5;

type Recorded = Sample & { field: Vector };

/** The columns are seconds, then X, Y and Z of degrees a second, of g, and of the magnetic field. */
function readRecording(path: string): Recorded[] {
  const rows = (parse(readFileSync(path), { from: 2, skipEmptyLines: true }) as string[][]).map((row) =>
    row.map(Number),
  );
  const vector = (row: number[], at: number): Vector => [
    row[at] ?? NaN,
    row[at + 1] ?? NaN,
    row[at + 2] ?? NaN,
  ];
  return rows.map((row) => ({
    atMs: 1000 * (row[0] ?? NaN),
    turnRate: vector(row, 1),
    milliG: scale(vector(row, 4), 1000),
    field: vector(row, 7),
  }));
}

function gravityOf({ x, y }: Tilt): Vector {
  const [right, far] = [-Math.sin((x * Math.PI) / 180), -Math.sin((y * Math.PI) / 180)];
  return [right, far, Math.sqrt(Math.max(0, 1 - right ** 2 - far ** 2))];
}

const degreesBetween = (a: Vector, b: Vector): number =>
  (Math.acos(Math.min(1, dot(unit(a), unit(b)))) * 180) / Math.PI;
const sumOf = (vectors: Vector[]): Vector => vectors.reduce(add);

function measure(samples: Recorded[], smooth: Smoother): Record<string, string> {
  const output = smooth(samples);
  const all = samples.map((sample, index) => ({
    ...sample,
    gravity: gravityOf(output[index] ?? { x: 0, y: 0 }),
  }));
  const runs: (typeof all)[] = [[]];
  for (const sample of all) {
    if (size(sample.turnRate) < STILL_RATE) runs.at(-1)?.push(sample);
    else runs.push([]);
  }
  const rests = runs
    .filter((run) => run.length >= SHORTEST_REST_SAMPLES)
    .map((run) => ({ run, up: sumOf(run.map(({ milliG }) => milliG)) }))
    .filter(({ up }) => unit(up)[2] > LEAST_UPRIGHT);
  const restErrors = rests.map(({ run, up }) => degreesBetween(sumOf(run.map(({ gravity }) => gravity)), up));

  // The angle between gravity and the Earth's field never changes, and neither filter sees the magnetometer.
  const [first = { run: [], up: [0, 0, 1] as const }] = rests;
  const field = scale(sumOf(first.run.map((sample) => sample.field)), 1 / first.run.length);
  const movingErrors = all
    .filter(({ turnRate, milliG }) => size(turnRate) > MOVING_RATE && milliG[2] > 1000 * LEAST_UPRIGHT)
    .filter((sample) => Math.abs(size(sample.field) / size(field) - 1) < 0.1)
    .map((sample) =>
      Math.abs(degreesBetween(sample.gravity, sample.field) - degreesBetween(first.up, field)),
    );
  const centre = sumOf(first.run.slice(SHORTEST_REST_SAMPLES).map(({ gravity }) => gravity));
  const jitter = first.run.slice(SHORTEST_REST_SAMPLES).map(({ gravity }) => degreesBetween(gravity, centre));

  return {
    'jitter before the first move': rootMeanSquare(jitter).toFixed(2),
    [`error over ${rests.length} rests, mean`]: mean(restErrors).toFixed(2),
    'at the last rest': restErrors.at(-1)?.toFixed(2) ?? '',
    [`error in ${movingErrors.length} moving samples, median`]: percentile(movingErrors, 50).toFixed(1),
    '95th percentile': percentile(movingErrors, 95).toFixed(1),
  };
}

export function printRecording(path: string): void {
  const samples = readRecording(path);
  printTable(`A recording of ${((samples.at(-1)?.atMs ?? 0) / 1000).toFixed(0)} s, in degrees`, [
    { filter: 'with gyroscope', ...measure(samples, withGyro) },
    { filter: 'without', ...measure(samples, withoutGyro) },
  ]);
}
