// The events, each with boards of its own in a folder of its own.
import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import type { EventRecord } from '../ipc/event.ts';
import { makeSubfolderDurably, removeLeftovers } from '../system/durable-file.ts';
import { type BoardSet, type BoardSetListener, foldBoardSet, openBoardSet } from './board-set.ts';
import { boardOf } from './boards.ts';
import type { StoreContext } from './context.ts';
import {
  type ConfiguredEvent,
  eventFolder,
  type EventList,
  eventListFile,
  eventsFolder,
  NO_EVENTS,
} from './event-files.ts';
import { runningEvent, withConfigured } from './event-list.ts';
import { openValueStore } from './value-store.ts';

export interface EventBoards extends BoardSet {
  lastNumber(): number;
  /** The number of that run's result, or the next free one. */
  numberFor(game: string, runId: string): number;
  /** No number so far, nor the next `more`, is given to a new result. Call it before results are deleted. */
  keepNumbers(more?: number): Promise<boolean>;
}

export interface EventStore {
  load(): Promise<void>;
  list(): EventList;
  /** The event that is running, once its boards have been read. */
  running(): { event: EventRecord; boards: EventBoards } | undefined;
  /** Reads them on first use. Nothing if there is no such event. */
  boardsOf(id: string): Promise<EventBoards | undefined>;
  /** Resolves to whether the change is on disk. */
  change(edit: (list: EventList) => EventList): Promise<boolean>;
  followConfig(configured: ConfiguredEvent): Promise<boolean>;
  fold(): Promise<unknown>;
}

export function openEventStore(
  context: StoreContext,
  listener: BoardSetListener,
  onChange: () => void,
): EventStore {
  const stored = openValueStore(context, eventListFile(context.folder));
  const opened = new Map<string, Promise<EventBoards>>();
  const list = (): EventList => stored.get() ?? NO_EVENTS;
  let running: ReturnType<EventStore['running']>;

  async function open(id: string): Promise<EventBoards> {
    const folder = eventFolder(context.folder, id);
    // A folder that cannot be made is reported when the first score is written.
    for (const each of [eventsFolder(context.folder), folder])
      await makeSubfolderDurably(each).catch(() => undefined);
    await removeLeftovers(folder, await readdir(folder).catch(() => []));
    const set = openBoardSet(
      {
        ...context,
        folder,
        report: (part, error) => context.report(`${part} of ${id}`, error),
        addSaver: (part, write) => context.addSaver(`${part} of ${id}`, write),
      },
      listener,
    );
    await set.scores.refresh();
    await set.replays.refresh();

    const lastNumber = (): number =>
      Object.values(set.scores.state().boards)
        .flat()
        .reduce((last, { number = 0 }) => Math.max(last, number), list().lastNumbers[id] ?? 0);
    return Object.assign(set, {
      lastNumber,
      numberFor: (game: string, runId: string) =>
        boardOf(set.scores.state().boards, game).find((entry) => entry.id === runId)?.number ??
        lastNumber() + 1,
      keepNumbers: (more = 0) =>
        stored.set({ ...list(), lastNumbers: { ...list().lastNumbers, [id]: lastNumber() + more } }),
    });
  }

  async function boardsOf(id: string): Promise<EventBoards | undefined> {
    if (!opened.has(id) && list().events.some((event) => event.id === id)) opened.set(id, open(id));
    return opened.get(id);
  }

  async function followList(): Promise<void> {
    const event = runningEvent(list());
    const boards = event && (await boardsOf(event.id));
    // A later change has overtaken this one.
    if (event !== runningEvent(list())) return;
    running = event && boards && { event, boards };
    onChange();
  }

  async function change(edit: (list: EventList) => EventList): Promise<boolean> {
    const written = stored.set(edit(list()));
    await followList();
    return written;
  }

  return {
    list,
    boardsOf,
    change,
    running: () => running,
    load: () => stored.load().then(followList),
    async followConfig(configured) {
      // What is stored has lost the keys that hold nothing.
      const plain = JSON.parse(JSON.stringify(configured)) as ConfiguredEvent;
      const wanted = withConfigured(list(), plain, randomUUID(), context.now());
      return isDeepStrictEqual(wanted, list()) || change(() => wanted);
    },
    fold: () => Promise.all([...opened.values()].map((boards) => boards.then(foldBoardSet))),
  };
}
