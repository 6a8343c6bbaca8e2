import type { RunProgress } from '../state/catalogue.ts';
import type { Services } from '../state/services.ts';
import { writeSave } from './saves.ts';
import { type Rank, rankOf } from '../state/rank.ts';

/** Soon enough that a pulled plug costs a move at most, yet never in the frame that shows the move. */
const SAVE_AFTER_MS = 100;
const AUTOPLAY_SAVE_AFTER_MS = 2000;
/** A run in progress is banked this often, since its player may end it at the plug. */
const BANK_AFTER_MS = 3000;

/** Keeps one run's score and saved game on the host's disk. */
export interface RunPersistence {
  rank(): Rank;
  /** Banks and saves now. Resolves when the score is on disk. */
  flush(): Promise<unknown>;
  sign(initials: string): Promise<unknown>;
  /** Flushes for the last time. */
  close(): void;
}

interface Kept {
  gameId: string;
  runId: string;
  run: RunProgress;
  resumable: boolean;
  isAutoplaying(): boolean;
}

export function persistRun(services: Services, kept: Kept): RunPersistence {
  const { store, request } = services;
  const { gameId, runId, run } = kept;
  let bankedScore = 0;
  let bankedEnd = false;
  let signed = false;
  let banking: Promise<unknown> = Promise.resolve();
  let saveTimer: ReturnType<typeof setTimeout> | undefined;
  let bankTimer: ReturnType<typeof setTimeout> | undefined;

  const rank = (): Rank => rankOf(store.getState().scores[gameId] ?? [], runId, run.status().ranked);

  function bankScore(): Promise<unknown> {
    clearTimeout(bankTimer);
    bankTimer = undefined;
    const { ranked: score, over } = run.status();
    // The end is banked even with no new points, so that a record's replay is whole.
    if (score <= bankedScore && (score === 0 || !over || bankedEnd)) return banking;
    bankedScore = score;
    bankedEnd = over;
    banking = request({
      type: 'score',
      game: gameId,
      runId,
      score,
      replay: rank().place === 1 ? run.replay() : undefined,
    });
    return banking;
  }

  function save(): void {
    clearTimeout(saveTimer);
    saveTimer = undefined;
    if (!kept.resumable) return;
    const replay = run.replay();
    // A signed run is finished, or the next player would play on under its initials.
    if (run.status().over || signed) writeSave(services, gameId, null);
    // A game with no move yet does not replace an earlier one's save.
    else if (replay && (run.status().started ?? replay.events !== ''))
      writeSave(services, gameId, { runId, replay });
  }

  const unsubscribe = run.subscribe(() => {
    if (kept.resumable)
      saveTimer ??= setTimeout(save, kept.isAutoplaying() ? AUTOPLAY_SAVE_AFTER_MS : SAVE_AFTER_MS);
    const { ranked, helped } = run.status();
    if (ranked <= bankedScore) return;
    if (helped) void bankScore();
    else bankTimer ??= setTimeout(() => void bankScore(), BANK_AFTER_MS);
  });

  function flush(): Promise<unknown> {
    // The score goes first: a power cut between the two must not find the game gone and its score unbanked.
    const banked = bankScore();
    save();
    return banked;
  }

  return {
    rank,
    flush,
    sign(initials) {
      signed = true;
      return request({
        type: 'score',
        game: gameId,
        runId,
        score: Math.max(bankedScore, run.status().ranked),
        initials,
      });
    },
    close() {
      unsubscribe();
      void flush();
    },
  };
}
