import type { Run } from '../../apps/kit/run.ts';
import type { SavedGame } from '../../electron/ipc.ts';
import type { Services } from '../kiosk.ts';
import type { Bank } from './bank.ts';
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

export function keepRun({ store, link }: Services, bank: Bank, kept: Kept): Keeper {
  const { gameId, runId, run } = kept;
  let bankedScore = 0;
  let bankedEnd = false;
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

  function write(saved: SavedGame | null): void {
    const others = Object.entries(store.getState().saves).filter(([id]) => id !== gameId);
    store.setState({ saves: Object.fromEntries(saved ? [...others, [gameId, saved]] : others) });
    link.send({ type: 'save', game: gameId, saved });
  }

  function save(): void {
    clearTimeout(saveTimer);
    saveTimer = undefined;
    if (!kept.resumable) return;
    const replay = run.replay();
    if (run.status().over || replay?.events === '') write(null);
    else if (replay) write({ runId, replay });
  }

  const unsubscribe = run.subscribe(() => {
    if (kept.resumable)
      saveTimer ??= setTimeout(save, kept.isAutoplaying() ? AUTOPLAY_SAVE_AFTER_MS : SAVE_AFTER_MS);
    const { ranked, score } = run.status();
    if (ranked <= bankedScore) return;
    // Help has frozen the ranked score, so it is final.
    if (ranked !== score) void bankScore();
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
    sign: (initials) =>
      bank({ game: gameId, runId, score: Math.max(bankedScore, run.status().ranked), initials }),
    close() {
      unsubscribe();
      void flush();
    },
  };
}
