// The kiosk's view of the data folder. Nothing here rejects: trouble with the disk is a notice, and play goes on.
import { readdir } from 'node:fs/promises';
import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Results } from '../ipc/event.ts';
import type { HostMessage, HostState } from '../ipc/messages.ts';
import type { Answer, StorageRequest } from '../ipc/requests.ts';
import type { Scores } from '../ipc/scores.ts';
import type { Settings } from '../ipc/settings.ts';
import type { Wiring } from '../ipc/setup.ts';
import { storageWords } from '../ipc/words.ts';
import { removeLeftovers } from '../system/durable-file.ts';
import { repeat } from '../system/repeat.ts';
import { collectResults } from './answer-event.ts';
import { answerRequest } from './answer-request.ts';
import { type BoardSet, type BoardSetListener, foldBoardSet, openBoardSet } from './board-set.ts';
import type { RunScore } from './boards.ts';
import type { StoreContext } from './context.ts';
import type { ConfiguredEvent } from './event-files.ts';
import { openEventStore } from './event-store.ts';
import { noticeFor } from './failures.ts';
import { wiringFile } from './files.ts';
import { checkFolder } from './folder-health.ts';
import { openGameStorageStore } from './game-storage-store.ts';
import { openGhostStore } from './ghost-store.ts';
import { openSaveStore } from './save-store.ts';
import { createSaver, type Saver } from './saver.ts';
import { openSettingsStore } from './settings-store.ts';
import { createShownScores } from './shown-scores.ts';
import { calendarDay, type Clock, type Day, followToday } from './today.ts';
import { openTournamentStore } from './tournament-store.ts';
import { openValueStore } from './value-store.ts';

const REFRESH_MS = 1000;
const RETRY_MS = 5000;

export type StoredState = Pick<
  HostState,
  'scores' | 'saves' | 'records' | 'settings' | 'event' | 'tournament'
>;

/** With no trusted clock a power cut would begin a new day, in the middle of the fair. */
const WHOLE_EVENT: Day = { key: 'event', includes: () => true, isByCalendar: false };

export interface StoreOptions {
  folder: string;
  now(): Date;
  /** Left out, the clock is taken to be right. */
  clock?: Clock;
  /** Tells the pages what has changed. */
  send(message: HostMessage): void;
  setNotice(id: string, text: Text | null): void;
  log(line: string): void;
}

export interface Store {
  state(): StoredState;
  /** Resolves after the pages have been told of the change, and the disk has it or has failed. */
  answer(request: StorageRequest): Promise<Answer>;
  settings(): Settings;
  /** The running event's, then those of past events, and last those of the everyday boards. */
  allResults(): Promise<Results[]>;
  /** Starts, changes or ends an event, if the config file has changed since the last call. */
  followConfig(event: ConfiguredEvent): Promise<boolean>;
  wiring(): Wiring | null;
  /** Resolves to whether it is on disk. */
  setWiring(wiring: Wiring | null): Promise<boolean>;
  /** Resolves to whether everything is on disk. */
  flush(): Promise<boolean>;
  close(): Promise<void>;
}

export async function openStore({ folder, now, clock, send, setNotice, log }: StoreOptions): Promise<Store> {
  const savers: Saver[] = [];
  const context: StoreContext = {
    folder,
    now,
    setNotice,
    onRepair: (text, lost) => (lost ? setNotice('storage:damaged', text) : log(say(text))),
    report: (part, error) => setNotice(`storage:${part}`, error ? noticeFor(error) : null),
    addSaver(part, write) {
      const saver = createSaver(write, (error) => context.report(part, error));
      savers.push(saver);
      return saver;
    },
  };
  const update = (state: Partial<StoredState>): void => send({ type: 'update', state });

  let dayAt = calendarDay;
  function today(isEvent: boolean): Day {
    const day = dayAt(now());
    return isEvent && !day.isByCalendar ? WHOLE_EVENT : day;
  }

  const shown = createShownScores();
  const shownSet = (): BoardSet => events.running()?.boards ?? everyday;
  const boardListener: BoardSetListener = {
    scores(set, progressOf) {
      if (set === shownSet()) showScores(progressOf);
      if (!progressOf) showSaves();
    },
    records: (set) => set === shownSet() && update({ records: set.replays.records() }),
  };
  const everyday = openBoardSet(context, boardListener);
  const { scores, replays } = everyday;
  const saves = openSaveStore(context, scores);
  const events = openEventStore(context, boardListener, () => {
    shown.update(...shownBoards());
    update(state());
  });
  const tournaments = openTournamentStore(
    context,
    () => settings.get().blockedInitials,
    () => update({ tournament: tournaments.open() }),
  );
  const ghosts = openGhostStore(context, scores);
  const gameStorage = openGameStorageStore(context);
  const wiring = openValueStore(context, wiringFile(folder));
  const settings = openSettingsStore(context, () => {
    const tournament = tournaments.open();
    update({ settings: settings.get(), ...(tournament && { tournament }) });
    showScores();
  });
  const parts = { now, today, scores, saves, replays, ghosts, gameStorage, settings, events, tournaments };

  function shownBoards(): [Scores, string[], Day] {
    return [shownSet().scores.state().boards, settings.get().blockedInitials, today(shownSet() !== everyday)];
  }

  function showScores(progressOf?: RunScore): void {
    const message = shown.update(...shownBoards(), progressOf);
    if (message) send(message);
  }

  /** During an event the everyday saved games wait, unseen, for it to end. */
  const shownSaves = (): StoredState['saves'] => (events.running() ? {} : saves.playable());

  function state(): StoredState {
    return {
      scores: shown.get(),
      records: shownSet().replays.records(),
      settings: settings.get(),
      saves: shownSaves(),
      event: events.running()?.event ?? null,
      tournament: tournaments.open(),
    };
  }

  /** The page knows what it saved itself. It is told when the boards take a saved game away or give it back. */
  let hiddenSaves = '';
  function showSaves(): void {
    const playable = saves.playable();
    const playableRuns = Object.values(playable).map(({ runId }) => runId);
    const hidden = saves.runIds().filter((runId) => !playableRuns.includes(runId));
    if (hidden.join() !== hiddenSaves) update({ saves: shownSaves() });
    hiddenSaves = hidden.join();
  }

  async function checkHealth(): Promise<void> {
    try {
      const isVolatile = (await checkFolder(folder)) === 'volatile';
      setNotice('storage:folder', isVolatile ? storageWords('inMemory') : null);
    } catch (error) {
      context.report('folder', error);
    }
  }

  async function retry(): Promise<void> {
    const failed = savers.filter((saver) => saver.hasFailed());
    for (const saver of failed) await saver.now();
    // Replays wait while the scores cannot be saved.
    if (failed.length > 0) await shownSet().replays.refresh();
  }

  async function flush(): Promise<boolean> {
    await retry();
    const [outcomes] = await Promise.all([
      Promise.all(savers.map((saver) => saver.settled())),
      ghosts.settled(),
    ]);
    return outcomes.every(Boolean);
  }

  const names = await readdir(folder).catch(() => []);
  await removeLeftovers(folder, names);
  await Promise.all([
    settings.load(names),
    wiring.load(),
    saves.load(names),
    tournaments.load(),
    checkHealth(),
  ]);
  await scores.refresh();
  dayAt = followToday(scores.state().boards, now(), clock);
  await replays.refresh();
  await events.load();

  const chores = [
    repeat(REFRESH_MS, async () => {
      await Promise.all([scores.refresh(), events.running()?.boards.scores.refresh()]);
      // Today's best change at midnight too.
      showScores();
    }),
    repeat(RETRY_MS, () => retry().then(checkHealth)),
  ];

  return {
    state,
    answer: (request) => answerRequest(parts, request),
    allResults: () => collectResults(parts, everyday),
    followConfig: events.followConfig,
    settings: settings.get,
    wiring: () => wiring.get() ?? null,
    setWiring: wiring.set,
    flush,
    async close() {
      await Promise.all(chores.map((stop) => stop()));
      await flush();
      await Promise.all([foldBoardSet(everyday), saves.fold(), events.fold()]);
    },
  };
}
