import { statSync } from 'node:fs';
import type { Question } from '../apps/2048/ai/advice.ts';
import { NETWORK_FILE } from '../apps/2048/ai/kernels.ts';
import { playAlone } from '../apps/2048/ai/self-play.ts';
import { highestTile } from '../apps/2048/board.ts';
import { aiFilePath } from '../electron/system/paths.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import { cpuMsOf, kernelFor } from './2048/kernels.ts';
import { NNEONNEO_LIMIT, timeNneonneo } from './2048/nneonneo.ts';
import { evenly, FULL_GAMES, playSeries, reportStrength } from './2048/series.ts';
import { type Bench, mean, printTable, spread, verdict } from './report.ts';

const MEGABYTE = 1e6;
/** The mean score that TDL2048's authors publish for its deepest search. */
const TDL2048_MEAN = 625_377;

async function raceNneonneo(path: string, all: Question[], count: number): Promise<void> {
  const positions = evenly(
    all.filter(({ board }) => highestTile(board) <= NNEONNEO_LIMIT),
    count,
  );
  // A fresh kernel, so that nothing is remembered from the games; an opening warms up its code.
  const kernel = await kernelFor('expectimax');
  await playAlone({ variant: 'classic', ai: 'best', seed: 0, maxMoves: 500 }, (question) =>
    kernel.search(question, DIRECTIONS),
  );
  const ours = positions.map((question) => cpuMsOf(() => kernel.search(question, DIRECTIONS)));
  const theirs = timeNneonneo(
    path,
    positions.map(({ board }) => board),
  );
  const describe = (times: number[]): string => `${mean(times).toFixed(2)}; ${spread(times, 2)}`;
  printTable(`CPU ms a move on the same ${positions.length} positions: mean; median (range)`, [
    {
      best: describe(ours),
      nneonneo: describe(theirs),
      'ratio of means': `1/${(mean(theirs) / mean(ours)).toFixed(0)}`,
      'target: 1/10': verdict(mean(ours) <= mean(theirs) / 10),
    },
  ]);
}

const bench: Bench = async ({ peers, full }) => {
  const best = await playSeries('best', full ? FULL_GAMES : 2);
  reportStrength('best', best, { tile: 16_384, percent: 80, mean: TDL2048_MEAN });
  const dataMb = statSync(aiFilePath(NETWORK_FILE)).size / MEGABYTE;
  console.log(
    `Data: ${dataMb.toFixed(1)} MB. Memory of one kernel: ${(best.memoryBytes / MEGABYTE).toFixed(1)} MB.`,
  );
  if (peers.nneonneo) await raceNneonneo(peers.nneonneo, best.positions, full ? 150 : 40);
  else console.log('\nSKIPPED: the race with nneonneo needs --peer nneonneo=PATH, its shared library.');
};

export default bench;
