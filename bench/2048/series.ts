import { type AiName, methodOf, type Question } from '../../apps/2048/ai/advice.ts';
import { playAlone } from '../../apps/2048/ai/self-play.ts';
import { DIRECTIONS } from '../../firmware-protocol/action.ts';
import { mean, printTable, spread, verdict } from '../report.ts';
import { cpuMs, kernelFor } from './kernels.ts';

/** The strength targets are stated for at least this many games. */
export const FULL_GAMES = 40;

const GAMES_WITH_POSITIONS = 5;

interface Series {
  games: { seed: number; score: number; maxTile: number; msPerMove: number }[];
  /** Every position of the first few games. */
  positions: Question[];
  slowestMoveMs: number;
  memoryBytes: number;
}

/** Seeds 1, 2, 3 and on: the very games of `tiltbox 2048 autoplay --seed 1`. */
export async function playSeries(ai: AiName, count: number): Promise<Series> {
  const kernel = await kernelFor(methodOf({ variant: 'classic', ai }));
  const series: Series = { games: [], positions: [], slowestMoveMs: 0, memoryBytes: kernel.memoryBytes() };
  for (let seed = 1; seed <= count; seed++) {
    const startMs = cpuMs();
    const { state, maxTile } = await playAlone({ variant: 'classic', ai, seed }, (question) => {
      if (seed <= GAMES_WITH_POSITIONS) series.positions.push(question);
      const askedMs = cpuMs();
      const plan = kernel.search(question, DIRECTIONS);
      series.slowestMoveMs = Math.max(series.slowestMoveMs, cpuMs() - askedMs);
      return plan;
    });
    const msPerMove = (cpuMs() - startMs) / state.moves;
    series.games.push({ seed, score: state.score, maxTile, msPerMove });
    console.log(
      `${ai}, seed ${seed}: score ${state.score}, tile ${maxTile}, ${msPerMove.toFixed(2)} ms a move`,
    );
  }
  return series;
}

export function evenly<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.floor(items.length / count);
  return items.filter((_, index) => index % step === step >> 1).slice(0, count);
}

export function reportStrength(
  ai: AiName,
  { games, slowestMoveMs }: Series,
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
      'slowest move, ms': slowestMoveMs.toFixed(0),
      [`target: ${target.tile} in ${target.percent}%${target.mean ? `, mean ${target.mean}` : ''}`]:
        games.length < FULL_GAMES ? 'needs --full' : verdict(met),
    },
  ]);
}
