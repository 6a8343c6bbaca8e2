// What each request does to the stored data. The rules that join scores, saved games and replays are here.
import { createMask } from '../ipc/blocklist.ts';
import { numberAsInitials } from '../ipc/pictures.ts';
import type { Answer, RequestOf, StorageRequest } from '../ipc/requests.ts';
import { storageWords } from '../ipc/words.ts';
import { answerEvent, type EventParts, NO_SUCH_EVENT, startTournament } from './answer-event.ts';
import type { BoardSet } from './board-set.ts';
import { boardOf, rankOn } from './boards.ts';
import type { EventBoards } from './event-store.ts';
import type { GameStorageStore } from './game-storage-store.ts';
import type { GhostStore } from './ghost-store.ts';
import type { SaveStore } from './save-store.ts';
import { isRemoved, planDeletion, planReset, type RemovedScores } from './score-state.ts';
import type { Day } from './today.ts';

/** The boards are the everyday ones, unless the request names an event. */
export interface StoreParts extends EventParts, BoardSet, Partial<Omit<EventBoards, keyof BoardSet>> {
  today(isEvent: boolean): Day;
  saves: SaveStore;
  ghosts: GhostStore;
  gameStorage: GameStorageStore;
}

const RUN_REMOVED: Answer = { durable: false, runRemoved: true, refusal: storageWords('runRemoved') };

async function allStored(writes: (Promise<boolean> | undefined)[]): Promise<boolean> {
  return !(await Promise.all(writes)).includes(false);
}

async function answerScore(parts: StoreParts, request: RequestOf<'score'>): Promise<Answer> {
  const { scores, saves, replays, now } = parts;
  const { game, runId, score, picture, replay, over, event } = request;
  if (isRemoved(scores.state(), game, runId)) return RUN_REMOVED;
  const number = request.number ?? parts.numberFor?.(game, runId);
  const initials = request.initials ?? (picture && numberAsInitials(number ?? 0));
  const run = { game, id: runId, score, date: now().toISOString(), initials, picture, number };
  const scored = score > 0 ? scores.record({ score: run, inProgress: false }) : undefined;
  // A signed run is finished too, or the next player would play on under its initials.
  const isFinished = over || initials !== undefined;
  const cleared = isFinished && saves.runIdOf(game) === runId ? saves.set(game, null) : undefined;
  const entry = boardOf(scores.state().boards, game).find(({ id }) => id === runId);
  if (replay && entry?.score === score) replays.offer(game, runId, replay);
  const durable = await allStored([scored, cleared]);
  // Writing may have brought to light a reset that the command line has just made.
  if (isRemoved(scores.state(), game, runId)) return RUN_REMOVED;
  const { includes } = parts.today(event !== undefined);
  const rank = rankOn(boardOf(scores.state().boards, game), runId, now(), includes);
  return { durable, ...(rank && { rank }), ...(rank && number && { number }) };
}

async function answerProgress(parts: StoreParts, request: RequestOf<'progress'>): Promise<Answer> {
  const { scores, saves, replays, now } = parts;
  const { game, runId, score, replay, tail, resumable } = request;
  if (isRemoved(scores.state(), game, runId)) return RUN_REMOVED;
  const number = request.number ?? parts.numberFor?.(game, runId);
  const run = { game, id: runId, date: now().toISOString(), number };
  const scored = score ? scores.record({ score: { ...run, score }, inProgress: true }) : undefined;
  let saved: Promise<boolean> | undefined;
  let tailFits = true;
  // An event's turn is never saved, since the next player would inherit it.
  if (!resumable || request.event !== undefined) {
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

async function remove(parts: StoreParts, removed: RemovedScores | undefined): Promise<Answer> {
  const { scores, saves } = parts;
  if (parts.keepNumbers) await parts.keepNumbers();
  return { durable: await (removed ? scores.remove(removed, saves.runIds()) : scores.settled()) };
}

function answerRemovals({ scores, settings }: StoreParts): Answer {
  const mask = createMask(settings.get().blockedInitials);
  const removals = scores
    .state()
    .removals.map((each) => (each.entry ? { ...each, entry: mask(each.entry) } : each));
  return { durable: true, removals };
}

function answerPage({ scores, settings, today }: StoreParts, request: RequestOf<'scorePage'>): Answer {
  const { game, count, around, event } = request;
  const whole = boardOf(scores.state().boards, game);
  const board = request.today ? whole.filter(today(event !== undefined).includes) : whole;
  const wanted = board.findIndex(({ id }) => id === around);
  const centred = Math.min(wanted - Math.floor(count / 2), board.length - count);
  const from = wanted < 0 ? request.from : wanted < count ? 0 : centred;
  const entries = board.slice(from, from + count).map(createMask(settings.get().blockedInitials));
  return { durable: true, page: { from, entries, total: board.length } };
}

/** The return type makes the compiler insist on a case for every request. */
async function answerWith(parts: StoreParts, request: StorageRequest): Promise<Answer> {
  const { scores, ghosts, settings, events, tournaments } = parts;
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
      return removed || request.event !== undefined ? remove(parts, removed) : ghosts.clear(request.game);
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
    case 'loadGameStorage':
      return { durable: true, items: await parts.gameStorage.load(request.game) };
    case 'storeGameStorage':
      return { durable: await parts.gameStorage.store(request.game, request.items) };
    case 'settings':
      return settings.change(request.settings);
    case 'preference':
      return settings.setPreference(request);
    case 'startEvent':
    case 'changeEvent':
    case 'endEvent':
    case 'history':
    case 'podium':
    case 'findResult':
      return answerEvent(parts, request);
    case 'startTournament':
      return startTournament(parts, request);
    case 'showTournament':
    case 'matchResult':
    case 'replayMatch':
    case 'dropEntrant':
      return tournaments.answer(request, events.running()?.event.id);
  }
}

export async function answerRequest(parts: StoreParts, request: StorageRequest): Promise<Answer> {
  const event = 'event' in request && request.type !== 'startEvent' ? request.event : undefined;
  if (event === undefined) return answerWith(parts, request);
  const boards = await parts.events.boardsOf(event);
  return boards ? answerWith({ ...parts, ...boards }, request) : NO_SUCH_EVENT;
}
