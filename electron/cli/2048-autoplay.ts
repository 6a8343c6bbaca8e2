import { Worker } from 'node:worker_threads';
import type { AiName } from '../../apps/2048/ai/advice.ts';
import { playAlone } from '../../apps/2048/ai/self-play.ts';
import { createTeam, type Team } from '../../apps/2048/ai/team.ts';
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

function hireThreads(size: number): Team {
  return createTeam(size, (hear) =>
    new Worker(threadPath('2048'))
      .on('message', hear)
      .on('error', (error: Error) => hear({ error: error.message })),
  );
}

/** Plays games side by side where there are cores for it, and prints them in the order of their seeds. */
export async function autoplay(options: AutoplayOptions): Promise<void> {
  const { rules: variant, ai, games, maxMoves, threads } = options;
  const sideBySide = Math.min(games, threads);
  const teams = Array.from({ length: sideBySide }, () => hireThreads(Math.floor(threads / sideBySide)));
  const unprinted = new Map<number, string>();
  let started = 0;
  let printed = 0;
  let shownAtMs = 0;

  async function playOne(team: Team, game: number): Promise<string> {
    const seed = options.seed + game;
    const startMs = performance.now();
    const { state, maxTile, moves } = await playAlone({ variant, ai, seed, maxMoves }, (question) => {
      if (game === printed && performance.now() - shownAtMs > PROGRESS_EVERY_MS) {
        shownAtMs = performance.now();
        showProgress(
          `Game ${game + 1} of ${games}: move ${question.moveNumber}, tile ${highestTile(question.board)}`,
        );
      }
      return team.advise(question);
    });
    const msPerMove = Number(((performance.now() - startMs) / Math.max(1, moves.length)).toFixed(4));
    if (options.json) return JSON.stringify({ seed, score: state.score, maxTile, moves, msPerMove });
    return `seed ${seed}: score ${state.score}, tile ${maxTile}, ${moves.length} moves, ${msPerMove} ms a move`;
  }

  async function keepPlaying(team: Team): Promise<void> {
    while (started < games) {
      const game = started++;
      unprinted.set(game, await playOne(team, game));
      showProgress('');
      for (; unprinted.has(printed); unprinted.delete(printed++)) console.log(unprinted.get(printed));
    }
  }

  try {
    await Promise.all(teams.map(keepPlaying));
  } finally {
    for (const team of teams) team.close();
  }
}
