import { whyNoGuest } from '../e2e/rigs/qemu/guest.ts';
import { killWhileSaving } from './durability/kills.ts';
import type { Outcome } from './durability/ledger.ts';
import { cutPowerWhileSaving } from './durability/power-cuts.ts';
import { type Bench, printTable, verdict } from './report.ts';

function row(trial: string, outcome: Outcome, result: string): Record<string, string | number> {
  const { rounds, starts, acknowledged, lost, moves, movesLost, damaged } = outcome;
  return {
    trial,
    rounds,
    starts,
    acknowledged,
    lost,
    moves,
    'moves lost': movesLost,
    'files damaged': damaged,
    result,
  };
}

const judge = ({ lost, movesLost, starts, rounds }: Outcome): string =>
  verdict(lost + movesLost === 0 && starts === rounds);

const bench: Bench = async ({ full }) => {
  const kills = await killWhileSaving(full ? 1000 : 30);
  const rows = [row(`kills (${kills.midWrite} left a half-made file)`, kills, judge(kills))];
  const obstacle = whyNoGuest();
  if (obstacle) {
    console.warn(`SKIPPED the power cuts: there is no guest, because ${obstacle}.`);
  } else {
    const { real, control } = await cutPowerWhileSaving(full ? 50 : 3);
    rows.push(
      row('power cuts', real, judge(real)),
      row('control: cuts with no fsync', control, control.lost > 0 ? 'loses, as it must' : 'PROVES NOTHING'),
    );
  }
  printTable('Acknowledged scores after sudden death', rows);
};

export default bench;
