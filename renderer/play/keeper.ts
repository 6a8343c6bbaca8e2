import type { Run } from '../../apps/kit/run.ts';
import type { Services } from '../kiosk.ts';
import type { Bank } from './bank.ts';
import { writeSave } from './saves.ts';
import { type Standing, standingOf } from './standing.ts';

/** Soon enough that a pulled plug costs a move at most, yet never in the frame that shows the move. */
const SAVE_AFTER_MS = 100;
const AUTOPLAY_SAVE_AFTER_MS = 2000;
/** A run in progress is banked this often, since its player may end it at the plug. */
const BANK_AFTER_MS = 3000;

/** Keeps one run's score and saved game on the host's disk. */
export interface Keeper {
  standing(): Standing;
  /** Banks and saves now. Resolves when the score is on disk. */
  flush(): Promise<void>;
  sign(initials: string): Promise<void>;
  /** Flushes for the last time. */
  close(): void;
}

interface Kept {
  gameId: string;
  runId: string;
  run: Run;
  resumable: boolean;
  isAutoplaying(): boolean;
}

export function keepRun(services: Services, bank: Bank, kept: Kept): Keeper {
  const { store } = services;
  const { gameId, runId, run } = kept;
  let bankedScore = 0;
  let bankedEnd = false;
  let signed = false;
  let banking = Promise.resolve();
  let saveTimer: ReturnType<typeof setTimeout> | undefined;
  let bankTimer: ReturnType<typeof setTimeout> | undefined;

  const standing = (): Standing =>
    standingOf(store.getState().scores[gameId] ?? [], runId, run.status().ranked);

  function bankScore(): Promise<void> {
    clearTimeout(bankTimer);
    bankTimer = undefined;
    const { ranked: score, over } = run.status();
    // The end is banked even with no new points, so that a record's replay is whole.
    if (score <= bankedScore && (score === 0 || !over || bankedEnd)) return banking;
    bankedScore = score;
    bankedEnd = over;
    banking = bank({ game: gameId, runId, score, replay: standing().place === 1 ? run.replay() : undefined });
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
    else if (replay && replay.events !== '') writeSave(services, gameId, { runId, replay });
  }

  const unsubscribe = run.subscribe(() => {
    if (kept.resumable)
      saveTimer ??= setTimeout(save, kept.isAutoplaying() ? AUTOPLAY_SAVE_AFTER_MS : SAVE_AFTER_MS);
    const { ranked, helped } = run.status();
    if (ranked <= bankedScore) return;
    if (helped) void bankScore();
    else bankTimer ??= setTimeout(() => void bankScore(), BANK_AFTER_MS);
  });

  function flush(): Promise<void> {
    // The score goes first: a power cut between the two must not find the game gone and its score unbanked.
    const banked = bankScore();
    save();
    return banked;
  }

  return {
    standing,
    flush,
    sign(initials) {
      signed = true;
      return bank({ game: gameId, runId, score: Math.max(bankedScore, run.status().ranked), initials });
    },
    close() {
      unsubscribe();
      void flush();
    },
  };
}
