// The tournaments. A result is acknowledged only once both copies of the file have it.
import { createMask } from '../ipc/blocklist.ts';
import type { TournamentRequest } from '../ipc/event-requests.ts';
import { eventWords } from '../ipc/event-words.ts';
import type { Answer } from '../ipc/requests.ts';
import { withDropped, withoutResult, withResult } from '../ipc/tournament-changes.ts';
import type { Tournament } from '../ipc/tournament.ts';
import type { StoreContext } from './context.ts';
import { tournamentsFile } from './event-files.ts';
import { openValueStore } from './value-store.ts';

export interface TournamentStore {
  load(): Promise<unknown>;
  /** The one that the box is showing. Here and below, blocked initials are masked. */
  open(): Tournament | null;
  /** The latest is first. */
  all(): Tournament[];
  /** Those of that event, or with no id those of none. */
  of(event: string | undefined): Tournament[];
  /** `event` is the id of the one that is running. */
  answer(request: TournamentRequest, event: string | undefined): Promise<Answer>;
  /** Puts away whichever of that event's is open. */
  closeThoseOf(event: string): Promise<boolean>;
}

export function openTournamentStore(
  context: StoreContext,
  blocklist: () => readonly string[],
  onChange: () => void,
): TournamentStore {
  const stored = openValueStore(context, tournamentsFile(context.folder));
  const all = (): Tournament[] => stored.get() ?? [];
  const masked = (tournament: Tournament): Tournament => ({
    ...tournament,
    entrants: tournament.entrants.map(createMask(blocklist())),
  });

  /** Only one is open at a time. */
  async function put(changed: Tournament): Promise<Answer> {
    const known = all().some(({ id }) => id === changed.id) ? all() : [changed, ...all()];
    const written = stored.set(
      known.map((each) =>
        each.id === changed.id ? changed : { ...each, closed: each.closed || !changed.closed },
      ),
    );
    onChange();
    return { durable: await written };
  }

  async function answer(request: TournamentRequest, event: string | undefined): Promise<Answer> {
    const id = request.type === 'startTournament' ? request.plan.id : request.tournament;
    const before = all().find((each) => each.id === id);
    if (request.type === 'startTournament') {
      const started = context.now().toISOString();
      return put(before ?? { ...request.plan, event, started, dropped: [], results: {}, closed: false });
    }
    if (!before) return { durable: false, refusal: eventWords('noSuchTournament') };
    switch (request.type) {
      case 'showTournament':
        return put({ ...before, closed: !request.shown });
      case 'replayMatch':
        return put(withoutResult(before, request.runId));
      case 'matchResult': {
        const after = withResult(before, request.match, request.result);
        return after ? put(after) : { durable: false, refusal: eventWords('matchNotDue') };
      }
      case 'dropEntrant': {
        const after = withDropped(before, request.entrant, request.dropped);
        return after ? put(after) : { durable: false, refusal: eventWords('playedSince') };
      }
    }
  }

  return {
    answer,
    load: stored.load,
    all: () => all().map(masked),
    open: () =>
      all()
        .filter(({ closed }) => !closed)
        .map(masked)[0] ?? null,
    of: (event) =>
      all()
        .filter((each) => each.event === event)
        .map(masked),
    async closeThoseOf(event) {
      const open = all().find((each) => each.event === event && !each.closed);
      return !open || (await put({ ...open, closed: true })).durable;
    },
  };
}
