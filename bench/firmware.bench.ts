import { type Measurement, measureInFlight, measureUnderLoad } from '../e2e/rigs/uno/limits.ts';
import { PROFILES } from '../scripts/firmware/compile.ts';
import { type Bench, printTable, spread, verdict } from './report.ts';

function rowOf(
  scene: string,
  { presses, spareRamBytes, lostBytes, flashBytes }: Measurement,
): Record<string, string | number> {
  const [queued, sent] = [presses.map((press) => press.queuedMs), presses.map((press) => press.sentMs)];
  return {
    scene,
    presses: presses.length,
    'queued, ms (limit 2)': spread(queued, 2),
    'sent, ms (limit 6)': spread(sent, 2),
    'spare RAM (300 or more)': spareRamBytes,
    'serial bytes lost': lostBytes,
    flash: flashBytes,
    limits: verdict(
      Math.max(...queued) <= 2 && Math.max(...sent) <= 6 && spareRamBytes >= 300 && lostBytes === 0,
    ),
  };
}

const bench: Bench = async ({ full }) => {
  printTable(
    'Uno firmware, in emulated cycles: median (range)',
    PROFILES.flatMap((profile) => [
      rowOf(`${profile}, host flooding`, measureUnderLoad(profile, full ? 400 : 40)),
      rowOf(`${profile}, Flappy Chip`, measureInFlight(profile, full ? 8 : 2)),
    ]),
  );
};

export default bench;
