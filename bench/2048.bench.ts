import { statSync } from 'node:fs';
import { type AiName, methodOf, type Question } from '../apps/2048/ai/advice.ts';
import { NETWORK_FILE, ROLLOUTS_PER_DIRECTION } from '../apps/2048/ai/kernels.ts';
import { playAlone } from '../apps/2048/ai/self-play.ts';
import { highestTile, slide } from '../apps/2048/board.ts';
import { aiFilePath } from '../electron/host/paths.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import { cpuMs, cpuMsOf, kernelFor } from './2048/kernels.ts';
import { NNEONNEO_LIMIT, timeNneonneo } from './2048/nneonneo.ts';
import { createPlainRollouts } from './2048/plain-rollouts.ts';
import { type Bench, mean, percentile, printTable, spread, verdict } from './report.ts';

/** The strength targets are stated for at least this many games. */
const FULL_GAMES = 30;
const MEGABYTE = 1e6;

interface Series {
  games: { seed: number; score: number; maxTile: number; msPerMove: number }[];
  /** Every position of every game. */
  positions: Question[];
  memoryBytes: number;
}

/** Seeds 1, 2, 3 and on: the very games of `tiltbox 2048 autoplay --seed 1`. */
async function playSeries(ai: AiName, count: number): Promise<Series> {
  const kernel = await kernelFor(methodOf({ variant: 'classic', ai }));
  const series: Series = { games: [], positions: [], memoryBytes: kernel.memoryBytes() };
  for (let seed = 1; seed <= count; seed++) {
    const startMs = cpuMs();
    const { state, maxTile } = await playAlone({ variant: 'classic', ai, seed }, (question) => {
      series.positions.push(question);
      return kernel.search(question, DIRECTIONS);
    });
    series.games.push({ seed, score: state.score, maxTile, msPerMove: (cpuMs() - startMs) / state.moves });
    console.log(`${ai}, seed ${seed}: score ${state.score}, tile ${maxTile}`);
  }
  return series;
}

function evenly<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.floor(items.length / count);
  return items.filter((_, index) => index % step === step >> 1).slice(0, count);
}

function reportStrength(
  ai: AiName,
  { games }: Series,
  target: { tile: number; percent: number; mean: number },
): void {
  const scores = games.map(({ score }) => score);
  const deviation = Math.sqrt(mean(scores.map((score) => (score - mean(scores)) ** 2)) / (games.length - 1));
  const reaching = (tile: number): number => 100 * mean(games.map(({ maxTile }) => Number(maxTile >= tile)));
  const tiles = [1, 2, 4].map((times) => target.tile * times);
  const met = reaching(target.tile) >= target.percent && mean(scores) >= target.mean;
  printTable(`2048 --ai ${ai}, seeds 1 to ${games.length}`, [
    {
      'mean score, standard error': `${mean(scores).toFixed(0)} ± ${deviation.toFixed(0)}`,
      'median (range)': spread(scores, 0),
      ...Object.fromEntries(tiles.map((tile) => [`reached ${tile}`, `${reaching(tile).toFixed(0)}%`])),
      'CPU ms a move': spread(
        games.map(({ msPerMove }) => msPerMove),
        2,
      ),
      [`target: ${target.tile} in ${target.percent}%${target.mean ? `, mean ${target.mean}` : ''}`]:
        games.length < FULL_GAMES ? 'needs --full' : verdict(met),
    },
  ]);
}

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
  reportStrength('best', best, { tile: 16_384, percent: 80, mean: 350_000 });
  const dataMb = statSync(aiFilePath(NETWORK_FILE)).size / MEGABYTE;
  console.log(
    `Data: ${dataMb.toFixed(1)} MB. Memory of one kernel: ${(best.memoryBytes / MEGABYTE).toFixed(1)} MB.`,
  );
  if (peers.nneonneo) await raceNneonneo(peers.nneonneo, best.positions, full ? 150 : 20);
  else console.log('\nSKIPPED: the race with nneonneo needs --peer nneonneo=PATH, his shared library.');

  const rollouts = await playSeries('rollouts', full ? FULL_GAMES : 2);
  reportStrength('rollouts', rollouts, { tile: 2048, percent: 90, mean: 0 });
  await raceRollouts(evenly(rollouts.positions, full ? 60 : 20));
};

export default bench;
