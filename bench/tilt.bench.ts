import { type Bench, mean, printTable, spread, verdict } from './report.ts';
import { printRecording } from './tilt-recording.ts';
import {
  actionsAtRest,
  cutoffOfEqualJitter,
  driftDegrees,
  falseTiltDegrees,
  jitterDegrees,
  lagMs,
  type Move,
  plain,
  QUICK_TILT,
  SMALL_TILT,
  type Smoother,
  withGyro,
  withoutGyro,
} from './tilt-traces.ts';

const HOUR_MS = 3_600_000;
/** The very first sample counts as it is, noise and all, and the gyroscope's offset has yet to be learned. */
const START_UP_MS = 1000;

interface Results {
  gyro: number[];
  noGyro: number[];
  lowPass: number[];
}

const bench: Bench = async ({ full, peers }) => {
  const seeds = Array.from({ length: full ? 30 : 5 }, (_, index) => index + 1);
  const hourSeeds = seeds.slice(0, full ? 5 : 1);
  const cutoffsHz = seeds.map(cutoffOfEqualJitter);

  function row(
    measure: string,
    digits: number,
    run: (smooth: Smoother, seed: number) => number,
    target: (results: Results) => string = () => '',
    some = seeds,
  ): Record<string, string> {
    const results = {
      gyro: some.map((seed) => run(withGyro, seed)),
      noGyro: some.map((seed) => run(withoutGyro, seed)),
      lowPass: some.map((seed) => run(plain(cutoffsHz[seed - 1] ?? NaN), seed)),
    };
    return {
      measure,
      'with gyroscope': spread(results.gyro, digits),
      without: spread(results.noGyro, digits),
      'plain low-pass': spread(results.lowPass, digits),
      target: target(results),
    };
  }

  const ratioAtMost = (limit: number, ours: number[], peer: number[]): string =>
    `${(mean(ours) / mean(peer)).toFixed(2)} of the next column, at most ${limit}: ${verdict(mean(ours) <= limit * mean(peer))}`;
  const worstAtMost = (limit: number, values: number[]): string =>
    `with gyroscope at most ${limit}: ${verdict(Math.max(...values) <= limit)}`;
  const lagRow = (move: Move, share: number, target?: (results: Results) => string): Record<string, string> =>
    row(
      `Lag to ${share * 100}% of ${move.degrees}° in ${move.durationMs} ms (ms)`,
      0,
      (smooth, seed) => lagMs(smooth, move, share, seed),
      target,
    );
  const halfOfLowPass = ({ noGyro, lowPass }: Results): string =>
    `without: ${ratioAtMost(0.5, noGyro, lowPass)}`;

  printTable(`Tilt: 100 Hz, 30 mg of noise, ${seeds.length} seeds; low-pass at ${spread(cutoffsHz, 2)} Hz`, [
    row('Jitter at rest (degrees RMS)', 2, jitterDegrees, ({ gyro, noGyro }) => ratioAtMost(1, gyro, noGyro)),
    lagRow(QUICK_TILT, 0.5, halfOfLowPass),
    lagRow(QUICK_TILT, 0.9, halfOfLowPass),
    lagRow(SMALL_TILT, 0.9, ({ gyro }) => worstAtMost(20, gyro)),
    lagRow({ degrees: 10, durationMs: 1000 }, 0.5),
    ...[1, 2, 4].map((hertz) =>
      row(
        `Largest false tilt in a 0.5 g shake at ${hertz} Hz (degrees)`,
        1,
        (smooth, seed) => falseTiltDegrees(smooth, hertz, seed),
        ({ gyro, noGyro }) => ratioAtMost(0.25, gyro, noGyro),
      ),
    ),
    row(
      'Off level after an hour of play (degrees)',
      2,
      (smooth, seed) => driftDegrees(smooth, seed, HOUR_MS),
      ({ gyro }) => worstAtMost(0.1, gyro),
      hourSeeds,
    ),
  ]);

  for (const hasGyro of [true, false]) {
    const strays = hourSeeds
      .flatMap((seed) => actionsAtRest(seed, HOUR_MS, hasGyro))
      .filter(({ atMs }) => atMs > START_UP_MS);
    const title = `Tilt actions in ${hourSeeds.length} h at rest, ${hasGyro ? 'with' : 'without'} a gyroscope`;
    console.log(`\n${title}: ${strays.length} (target none: ${verdict(strays.length === 0)})`);
  }

  if (peers.recording) printRecording(peers.recording);
  else console.log('\nSKIPPED: no real recording was run. Name one with --peer recording=PATH.');
};

export default bench;
