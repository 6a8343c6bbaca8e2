import type { Replay } from '../../apps/kit/replay.ts';
import type { Answer, RequestOf } from '../../electron/ipc/requests.ts';
import type { RunProgress } from '../state/catalogue.ts';
import { PLACES_SHOWN, type Rank, rankOf } from '../state/rank.ts';
import type { Services } from '../state/services.ts';
import type { Signature } from '../state/session.ts';
import { forgetSave, rememberSave } from './saves.ts';

/** Soon enough that a pulled plug costs a move at most, yet never in the frame that shows the move. */
const SAVE_AFTER_MS = 100;
const AUTOPLAY_SAVE_AFTER_MS = 2000;
/** The score of a run in progress is stored this often, since its player may end it at the plug. */
const SCORE_AFTER_MS = 3000;

/** Keeps one run's score and saved game on the host's disk. */
export interface RunPersistence {
  counted(): number;
  rank(): Rank;
  /** Stores the score and the saved game now. Resolves with the answer to the score, which has its rank. */
  flush(): Promise<Answer>;
  sign(initials: string | undefined, picture?: Signature['picture']): Promise<Answer>;
  /** Flushes for the last time. */
  close(): void;
}

interface PersistedRun {
  gameId: string;
  runId: string;
  run: RunProgress;
  resumable: boolean;
  isAutoplaying(): boolean;
  event?: string;
  /** What earlier tries have scored under the same id. */
  best?: number;
  /** Who is playing, if that is known from the start. */
  player?: Signature;
}

/** The whole replay, or only what has changed since `stored`. Its last word may have grown, so that goes again. */
function changeOf(
  replay: Replay,
  stored: string | undefined,
): Pick<RequestOf<'progress'>, 'replay' | 'tail'> {
  if (stored === undefined) return { replay };
  if (stored === replay.events) return {};
  const from = Math.max(0, stored.lastIndexOf(' '));
  // A saved game that was edited by hand may spell the same events in another way.
  if (!replay.events.startsWith(stored.slice(0, from))) return { replay };
  return { tail: { from, events: replay.events.slice(from) } };
}

export function persistRun(
  { store, request, toast }: Pick<Services, 'store' | 'request' | 'toast'>,
  { gameId: game, runId, run, resumable, isAutoplaying, event, best = 0, player }: PersistedRun,
): RunPersistence {
  const resumed = store.getState().saves[game];
  /** The events that the host has acknowledged. */
  let storedEvents = resumed?.runId === runId ? resumed.replay.events : undefined;
  let sentScore = best;
  let flushed: { answer: Promise<Answer>; isFinal: boolean } | undefined;
  let isSigned = false;
  let isRemoved = false;
  let unanswered = 0;
  let isProgressDue = false;
  let saveTimer: ReturnType<typeof setTimeout> | undefined;
  let scoreTimer: ReturnType<typeof setTimeout> | undefined;

  const counted = (): number => Math.max(best, run.status().ranked);
  function rank(): Rank {
    const found = rankOf(store.getState().scores[game] ?? [], runId, isRemoved ? 0 : counted());
    return player ? { ...found, maySign: false, wantsInitials: false } : found;
  }
  /** A worse try must not replace the replay of the turn's best. */
  const isPlaced = (): boolean => (rank().place ?? Infinity) <= PLACES_SHOWN && run.status().ranked > best;
  const isFinished = (): boolean => isSigned || isRemoved || run.status().over;

  async function ask(wanted: RequestOf<'score' | 'progress'>): Promise<Answer> {
    const answer = await request(wanted);
    if (answer.refusal && !isRemoved) toast(answer.refusal);
    isRemoved ||= answer.runRemoved ?? false;
    if (isFinished()) forgetSave(store, game, runId);
    return answer;
  }

  /** A game with no real move yet does not replace an earlier one's save. */
  function replayToStore(): Replay | undefined {
    const replay = resumable || isPlaced() ? run.replay() : undefined;
    return replay && (run.status().started ?? replay.events !== '') ? replay : undefined;
  }

  async function sendProgress(): Promise<void> {
    isProgressDue = false;
    if (isFinished()) return;
    const { ranked } = run.status();
    const score = scoreTimer === undefined && ranked > sentScore ? (sentScore = ranked) : undefined;
    const replay = replayToStore();
    const change = replay ? changeOf(replay, storedEvents) : {};
    if (!score && !change.replay && !change.tail) return;
    const saved = resumable && replay && { runId, replay };
    if (saved) rememberSave(store, game, saved);

    unanswered++;
    const { number } = player ?? {};
    const answer = await ask({ type: 'progress', game, event, runId, number, resumable, score, ...change });
    unanswered--;
    if (answer.needsWholeReplay) storedEvents = undefined;
    else if (replay && !answer.refusal) storedEvents = replay.events;
    // A host that was restarted has sent its older copy of the saved game in the meantime.
    if (saved && unanswered === 0 && !isFinished()) rememberSave(store, game, saved);
    if (isProgressDue || answer.needsWholeReplay) requestProgress();
  }

  /** Waits for the last answer, so that nothing piles up while the host is away or its disk is slow. */
  function requestProgress(): void {
    if (unanswered > 0) isProgressDue = true;
    else void sendProgress();
  }

  function stopTimers(): void {
    clearTimeout(saveTimer);
    clearTimeout(scoreTimer);
    saveTimer = scoreTimer = undefined;
  }

  function sendScore(isFinal: boolean, signature = player): Promise<Answer> {
    const { ranked, over } = run.status();
    const score = (sentScore = Math.max(sentScore, ranked));
    // At a pause the saved game has the events already, and they may be many.
    const replay = (isFinal || !resumable) && isPlaced() ? run.replay() : undefined;
    const answer = ask({ type: 'score', game, event, runId, score, ...signature, over, replay });
    if (isFinished()) forgetSave(store, game, runId);
    flushed = { answer, isFinal };
    return answer;
  }

  function flush(isClosing: boolean): Promise<Answer> {
    stopTimers();
    const isFinal = isClosing || run.status().over;
    if (flushed && (flushed.isFinal || !isFinal)) return flushed.answer;
    const answer = sendScore(isFinal);
    if (resumable) void sendProgress();
    return answer;
  }

  const unsubscribe = run.subscribe(() => {
    flushed = undefined;
    const { ranked, helped, over } = run.status();
    if (resumable) {
      saveTimer ??= setTimeout(
        () => {
          saveTimer = undefined;
          requestProgress();
        },
        isAutoplaying() ? AUTOPLAY_SAVE_AFTER_MS : SAVE_AFTER_MS,
      );
    }
    if (ranked <= sentScore && !over) return;
    // Help ends the points that count, so they are stored at once.
    if (helped && !over) return void flush(false);
    scoreTimer ??= setTimeout(() => {
      scoreTimer = undefined;
      if (run.status().over) void flush(false);
      else requestProgress();
    }, SCORE_AFTER_MS);
  });

  return {
    counted,
    rank,
    flush: () => flush(false),
    sign(initials, picture) {
      isSigned = true;
      stopTimers();
      return sendScore(true, { initials, picture });
    },
    close() {
      unsubscribe();
      void flush(true);
    },
  };
}
