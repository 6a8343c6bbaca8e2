// What each request about an event does, and the results that events leave.
import { createMask } from '../ipc/blocklist.ts';
import type { EventRequest } from '../ipc/event-requests.ts';
import { eventWords } from '../ipc/event-words.ts';
import type { Results } from '../ipc/event.ts';
import type { Answer, RequestOf } from '../ipc/requests.ts';
import type { Scores } from '../ipc/scores.ts';
import { numberedAfter } from '../ipc/tournament-changes.ts';
import type { BoardSet } from './board-set.ts';
import { runningEvent, suggestedRules, withEnded, withRules, withStarted } from './event-list.ts';
import type { EventStore } from './event-store.ts';
import type { SettingsStore } from './settings-store.ts';
import type { TournamentStore } from './tournament-store.ts';

const PODIUM_PLACES = 3;

export const NO_SUCH_EVENT: Answer = { durable: false, refusal: eventWords('noSuchEvent') };

export interface EventParts {
  now(): Date;
  events: EventStore;
  tournaments: TournamentStore;
  settings: SettingsStore;
}

/** The boards that have an entry, down to that place, with blocked initials masked. */
function shownBoards({ settings }: EventParts, set: BoardSet | undefined, places = Infinity): Scores {
  const mask = createMask(settings.get().blockedInitials);
  const boards = Object.entries(set?.scores.state().boards ?? {}).filter(([, board]) => board.length > 0);
  return Object.fromEntries(boards.map(([game, board]) => [game, board.slice(0, places).map(mask)]));
}

/** Every event's results, the latest first, and last those of the everyday boards. */
export async function collectResults(parts: EventParts, everyday: BoardSet): Promise<Results[]> {
  const { events, tournaments } = parts;
  const ofEvents = events.list().events.map(async (event) => ({
    event,
    boards: shownBoards(parts, await events.boardsOf(event.id)),
    tournaments: tournaments.of(event.id),
  }));
  const others = { boards: shownBoards(parts, everyday), tournaments: tournaments.of(undefined) };
  return [...(await Promise.all(ofEvents)), others];
}

export async function startTournament(
  { events, tournaments }: EventParts,
  request: RequestOf<'startTournament'>,
): Promise<Answer> {
  const { plan } = request;
  const running = events.running();
  if (!running || tournaments.all().some(({ id }) => id === plan.id))
    return tournaments.answer(request, running?.event.id);
  const entrants = numberedAfter(running.boards.lastNumber(), plan.entrants);
  const [isKept, answer] = await Promise.all([
    running.boards.keepNumbers(entrants.length),
    tournaments.answer({ ...request, plan: { ...plan, entrants } }, running.event.id),
  ]);
  return { ...answer, durable: isKept && answer.durable };
}

export async function answerEvent(parts: EventParts, request: EventRequest): Promise<Answer> {
  const { now, events, tournaments } = parts;
  if (request.type === 'history') {
    const list = events.list();
    const history = { events: list.events, tournaments: tournaments.all(), suggested: suggestedRules(list) };
    return { durable: true, history };
  }
  const { event } = request;
  if (request.type === 'startEvent') {
    const earlier = runningEvent(events.list())?.id ?? event;
    if (earlier !== event) void tournaments.closeThoseOf(earlier);
    return { durable: await events.change((list) => withStarted(list, event, request.rules, now())) };
  }
  const boards = await events.boardsOf(event);
  if (!boards) return NO_SUCH_EVENT;
  const all = Object.entries(boards.scores.state().boards);
  switch (request.type) {
    case 'changeEvent':
      return { durable: await events.change((list) => withRules(list, event, request.rules)) };
    case 'endEvent': {
      const writes = [
        tournaments.closeThoseOf(event),
        events.change((list) => withEnded(list, event, now())),
      ];
      return { durable: !(await Promise.all(writes)).includes(false) };
    }
    case 'podium': {
      const counts = Object.fromEntries(all.map(([game, board]) => [game, board.length]));
      const leaders = shownBoards(parts, boards, PODIUM_PLACES);
      return {
        durable: true,
        podium: { leaders, counts, lastNumber: boards.lastNumber(), tournaments: tournaments.of(event) },
      };
    }
    case 'findResult': {
      const [found] = all.flatMap(([game, board]) =>
        board.filter(({ number }) => number === request.number).map(({ id }) => ({ game, id })),
      );
      return { durable: true, found };
    }
  }
}
