import { Worker } from 'node:worker_threads';
import type { AiName } from '../../apps/2048/ai/advice.ts';
import { playAlone } from '../../apps/2048/ai/self-play.ts';
import { createWorkerPool, type WorkerPool } from '../../apps/2048/ai/worker-pool.ts';
import { highestTile } from '../../apps/2048/board.ts';
import type { Variant } from '../../apps/2048/rules.ts';
import { threadPath } from '../system/paths.ts';
import { showProgress } from './progress.ts';

const PROGRESS_EVERY_MS = 200;

export interface AutoplayOptions {
  rules: Variant;
  ai: AiName;
  games: number;
  seed: number;
  maxMoves?: number;
  threads: number;
  json?: boolean;
}

function createThreadPool(size: number): WorkerPool {
  return createWorkerPool(size, (onReply) =>
    new Worker(threadPath('2048'))
      .on('message', onReply)
      .on('error', (error: Error) => onReply({ error: error.message })),
  );
}

/** Plays games side by side where there are cores for it, and prints them in the order of their seeds. */
export async function autoplay(options: AutoplayOptions): Promise<void> {
  const { rules: variant, ai, games, maxMoves, threads } = options;
  const sideBySide = Math.min(games, threads);
  const pools = Array.from({ length: sideBySide }, () => createThreadPool(Math.floor(threads / sideBySide)));
  const unprinted = new Map<number, string>();
  let started = 0;
  let printed = 0;
  let shownAtMs = 0;

  async function playOne(pool: WorkerPool, game: number): Promise<string> {
    const seed = options.seed + game;
    const startMs = performance.now();
    const { state, maxTile, moves } = await playAlone({ variant, ai, seed, maxMoves }, (question) => {
      if (game === printed && performance.now() - shownAtMs > PROGRESS_EVERY_MS) {
        shownAtMs = performance.now();
        showProgress(
          `Game ${game + 1} of ${games}: move ${question.moveNumber}, tile ${highestTile(question.board)}`,
        );
      }
      return pool.advise(question);
    });
    const msPerMove = Number(((performance.now() - startMs) / Math.max(1, moves.length)).toFixed(4));
    if (options.json) return JSON.stringify({ seed, score: state.score, maxTile, moves, msPerMove });
    return `seed ${seed}: score ${state.score}, tile ${maxTile}, ${moves.length} moves, ${msPerMove} ms a move`;
  }

  async function keepPlaying(pool: WorkerPool): Promise<void> {
    while (started < games) {
      const game = started++;
      unprinted.set(game, await playOne(pool, game));
      showProgress('');
      for (; unprinted.has(printed); unprinted.delete(printed++)) console.log(unprinted.get(printed));
    }
  }

  try {
    await Promise.all(pools.map(keepPlaying));
  } finally {
    for (const pool of pools) pool.close();
  }
}
