import { type Bench, mean, printTable, spread, verdict } from './report.ts';
import {
  actionsAtRest,
  adaptive,
  cutoffOfEqualJitter,
  jitterDegrees,
  lagMs,
  type Move,
  plain,
  QUICK_TILT,
} from './tilt-traces.ts';

const REST_MS = 600_000;
/** The very first sample is believed as it is, noise and all. */
const START_UP_MS = 1000;

const bench: Bench = async ({ full }) => {
  const seeds = Array.from({ length: full ? 30 : 5 }, (_, index) => index + 1);
  const cutoffsHz = seeds.map(cutoffOfEqualJitter);
  const peerOf = (seed: number): ReturnType<typeof plain> => plain(cutoffsHz[seed - 1] ?? NaN);

  function lagRow(move: Move, share: number): Record<string, string> {
    const ours = seeds.map((seed) => lagMs(adaptive, move, share, seed));
    const peer = seeds.map((seed) => lagMs(peerOf(seed), move, share, seed));
    const ratio = mean(ours) / mean(peer);
    return {
      measure: `Lag to ${share * 100}% of ${move.degrees}° in ${move.durationMs} ms (ms)`,
      adaptive: spread(ours, 0),
      'plain low-pass': spread(peer, 0),
      ratio: ratio.toFixed(2),
      target: move === QUICK_TILT ? `at most 0.5: ${verdict(ratio <= 0.5)}` : '',
    };
  }

  const jitters = seeds.map((seed) => jitterDegrees(adaptive, seed));
  const peerJitters = seeds.map((seed) => jitterDegrees(peerOf(seed), seed));
  printTable(`Tilt: 100 Hz, 30 mg of noise, ${seeds.length} seeds; low-pass at ${spread(cutoffsHz, 2)} Hz`, [
    {
      measure: 'Jitter at rest (degrees RMS)',
      adaptive: spread(jitters, 2),
      'plain low-pass': spread(peerJitters, 2),
      ratio: (mean(jitters) / mean(peerJitters)).toFixed(2),
      target: 'equal',
    },
    lagRow(QUICK_TILT, 0.5),
    lagRow(QUICK_TILT, 0.9),
    lagRow({ degrees: 10, durationMs: 150 }, 0.9),
    lagRow({ degrees: 10, durationMs: 1000 }, 0.5),
  ]);

  const strays = seeds
    .flatMap((seed) => actionsAtRest(seed, REST_MS))
    .filter(({ atMs }) => atMs > START_UP_MS);
  const minutes = (seeds.length * REST_MS) / 60_000;
  console.log(
    `\nTilt actions in ${minutes} minutes at rest: ${strays.length} (target none: ${verdict(strays.length === 0)})`,
  );
};

export default bench;
