// What each request does to the stored data. The rules that join scores, saved games and replays are here.
import { createMask } from '../ipc/blocklist.ts';
import type { Answer, RequestOf, StorageRequest } from '../ipc/requests.ts';
import { storageWords } from '../ipc/words.ts';
import { boardOf, rankOn } from './boards.ts';
import type { GhostStore } from './ghost-store.ts';
import type { ReplayStore } from './replay-store.ts';
import type { SaveStore } from './save-store.ts';
import { isRemoved, planDeletion, planReset, type RemovedScores } from './score-state.ts';
import type { ScoreStore } from './score-store.ts';
import type { SettingsStore } from './settings-store.ts';
import type { Day } from './today.ts';

export interface StoreParts {
  now(): Date;
  today(): Day;
  scores: ScoreStore;
  saves: SaveStore;
  replays: ReplayStore;
  ghosts: GhostStore;
  settings: SettingsStore;
}

const RUN_REMOVED: Answer = { durable: false, runRemoved: true, refusal: storageWords('runRemoved') };

async function allStored(writes: (Promise<boolean> | undefined)[]): Promise<boolean> {
  return !(await Promise.all(writes)).includes(false);
}

async function answerScore(parts: StoreParts, request: RequestOf<'score'>): Promise<Answer> {
  const { scores, saves, replays, now } = parts;
  const { game, runId, score, initials, replay, over } = request;
  if (isRemoved(scores.state(), game, runId)) return RUN_REMOVED;
  const run = { game, id: runId, score, date: now().toISOString(), initials };
  const scored = score > 0 ? scores.record({ score: run, inProgress: false }) : undefined;
  // A signed run is finished too, or the next player would play on under its initials.
  const isFinished = over || initials !== undefined;
  const cleared = isFinished && saves.runIdOf(game) === runId ? saves.set(game, null) : undefined;
  const entry = boardOf(scores.state().boards, game).find(({ id }) => id === runId);
  if (replay && entry?.score === score) replays.offer(game, runId, replay);
  const durable = await allStored([scored, cleared]);
  // Writing may have brought to light a reset that the command line has just made.
  if (isRemoved(scores.state(), game, runId)) return RUN_REMOVED;
  const rank = rankOn(boardOf(scores.state().boards, game), runId, now(), parts.today().includes);
  return { durable, ...(rank && { rank }) };
}

async function answerProgress(parts: StoreParts, request: RequestOf<'progress'>): Promise<Answer> {
  const { scores, saves, replays, now } = parts;
  const { game, runId, score, replay, tail, resumable } = request;
  if (isRemoved(scores.state(), game, runId)) return RUN_REMOVED;
  const date = now().toISOString();
  const scored = score
    ? scores.record({ score: { game, id: runId, score, date }, inProgress: true })
    : undefined;
  let saved: Promise<boolean> | undefined;
  let tailFits = true;
  if (!resumable) {
    if (replay) replays.offer(game, runId, replay);
    else if (tail) tailFits = replays.extend(game, runId, tail);
  } else if (saves.isUnfinished(game, runId)) {
    saved = replay ? saves.set(game, { runId, replay }) : tail && saves.extend(game, runId, tail);
    tailFits = !tail || saved !== undefined;
  }
  const durable = await allStored([scored, saved]);
  if (isRemoved(scores.state(), game, runId)) return RUN_REMOVED;
  return tailFits ? { durable } : { durable: false, needsWholeReplay: true };
}

async function answerSave(
  { scores, saves }: StoreParts,
  { game, saved }: RequestOf<'save'>,
): Promise<Answer> {
  if (saved && isRemoved(scores.state(), game, saved.runId)) return RUN_REMOVED;
  if (saved && !saves.isUnfinished(game, saved.runId))
    return { durable: false, refusal: storageWords('runSigned') };
  return { durable: await saves.set(game, saved) };
}

async function remove({ scores, saves }: StoreParts, removed: RemovedScores | undefined): Promise<Answer> {
  return { durable: await (removed ? scores.remove(removed, saves.runIds()) : scores.settled()) };
}

function answerRemovals({ scores, settings }: StoreParts): Answer {
  const mask = createMask(settings.get().blockedInitials);
  const removals = scores
    .state()
    .removals.map((each) => (each.entry ? { ...each, entry: mask(each.entry) } : each));
  return { durable: true, removals };
}

function answerPage({ scores, settings }: StoreParts, { game, from, count }: RequestOf<'scorePage'>): Answer {
  const board = boardOf(scores.state().boards, game);
  const entries = board.slice(from, from + count).map(createMask(settings.get().blockedInitials));
  return { durable: true, page: { from, entries, total: board.length } };
}

/** The return type makes the compiler insist on a case for every request. */
export async function answerRequest(parts: StoreParts, request: StorageRequest): Promise<Answer> {
  const { scores, ghosts, settings } = parts;
  switch (request.type) {
    case 'score':
      return answerScore(parts, request);
    case 'progress':
      return answerProgress(parts, request);
    case 'save':
      return answerSave(parts, request);
    case 'deleteScore':
      return remove(parts, planDeletion(scores.state(), request.game, request.id));
    case 'resetScores': {
      const removed = planReset(scores.state(), request.game);
      return removed ? remove(parts, removed) : ghosts.clear(request.game);
    }
    case 'undoRemoval': {
      const durable = await scores.undo(request.id);
      return durable === undefined ? { durable: false, refusal: storageWords('cannotUndo') } : { durable };
    }
    case 'removals':
      return answerRemovals(parts);
    case 'scorePage':
      return answerPage(parts, request);
    case 'storeReplay':
      return ghosts.store(request);
    case 'loadReplay':
      return ghosts.load(request);
    case 'settings':
      return settings.change(request.settings);
    case 'preference':
      return settings.setPreference(request);
  }
}
