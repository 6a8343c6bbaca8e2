import { playAlone } from '../apps/2048/ai/self-play.ts';
import { LARGEST_TILE } from '../apps/2048/board.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import { cpuMs, kernelFor } from './2048/kernels.ts';
import { type Bench, printTable, spread, verdict } from './report.ts';

const FULLEST_SUM = 262_140;
const MOST_NODES = 500e6;

async function solve(): Promise<{
  figures: Record<string, number>;
  seconds: number;
  planMs: number[];
  met: boolean;
}> {
  const kernel = await kernelFor('beam');
  const planMs: number[] = [];
  const startMs = cpuMs();
  const { state, maxTile } = await playAlone({ variant: 'p2048', ai: 'best', seed: 0 }, (question) => {
    const askedMs = cpuMs();
    const plan = kernel.search(question, DIRECTIONS);
    planMs.push(cpuMs() - askedMs);
    return plan;
  });
  const sum = state.board.reduce((total, value) => total + value);
  return {
    figures: {
      'top tile': maxTile,
      'tile sum': sum,
      moves: state.moves,
      score: state.score,
      nodes: kernel.nodes(),
    },
    seconds: (cpuMs() - startMs) / 1000,
    planMs,
    met: maxTile === LARGEST_TILE && sum === FULLEST_SUM && kernel.nodes() <= MOST_NODES,
  };
}

const bench: Bench = async ({ full }) => {
  const first = await solve();
  const runs = full ? [first, await solve(), await solve()] : [first];
  printTable(`P2048 --ai best from the standard start, one core, runs: ${runs.length}`, [
    {
      ...first.figures,
      'CPU s': spread(runs.map(({ seconds }) => seconds)),
      'CPU ms a plan': spread(
        runs.flatMap(({ planMs }) => planMs),
        0,
      ),
      'target: fullest board in 500 M nodes': verdict(runs.every(({ met }) => met)),
    },
  ]);
};

export default bench;
