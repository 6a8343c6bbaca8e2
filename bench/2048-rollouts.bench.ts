import type { Question } from '../apps/2048/ai/advice.ts';
import { ROLLOUTS_PER_DIRECTION } from '../apps/2048/ai/kernels.ts';
import { slide } from '../apps/2048/board.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import { cpuMsOf, kernelFor } from './2048/kernels.ts';
import { createPlainRollouts } from './2048/plain-rollouts.ts';
import { evenly, FULL_GAMES, playSeries, reportStrength } from './2048/series.ts';
import { type Bench, percentile, printTable, spread, verdict } from './report.ts';

async function raceRollouts(positions: Question[]): Promise<void> {
  const kernel = await kernelFor('rollouts');
  const plain = createPlainRollouts();
  const starts = positions.flatMap(({ board }) => DIRECTIONS.map((direction) => slide(board, direction)));
  // The first round only warms both up.
  const [, ...rounds] = Array.from({ length: 8 }, () => {
    const nodesBefore = kernel.nodes();
    const kernelMs = cpuMsOf(() => positions.forEach((question) => kernel.search(question, DIRECTIONS)));
    let plainMoves = 0;
    const plainMs = cpuMsOf(() => {
      for (const { board, moved } of starts)
        if (moved) plainMoves += plain(board, ROLLOUTS_PER_DIRECTION).moves;
    });
    return { kernel: (kernel.nodes() - nodesBefore) / kernelMs / 1000, plain: plainMoves / plainMs / 1000 };
  });
  const ratios = rounds.map((round) => round.kernel / round.plain);
  printTable(`Random moves on one core, ${rounds.length} rounds of ${positions.length} positions`, [
    {
      'kernel, M/s': spread(rounds.map((round) => round.kernel)),
      'plain JavaScript, M/s': spread(rounds.map((round) => round.plain)),
      ratio: spread(ratios),
      'target: 1.8': verdict(percentile(ratios, 50) >= 1.8),
    },
  ]);
}

const bench: Bench = async ({ full }) => {
  const rollouts = await playSeries('rollouts', full ? FULL_GAMES : 2);
  reportStrength('rollouts', rollouts, { tile: 2048, percent: 90, mean: 0 });
  await raceRollouts(evenly(rollouts.positions, full ? 60 : 20));
};

export default bench;
