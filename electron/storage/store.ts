// The kiosk's view of the data folder. Nothing here rejects: trouble with the disk is a notice, and play goes on.
import { readdir } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { codeOf, messageOf } from '../system/errors.ts';
import type { HostState } from '../ipc/messages.ts';
import type { SavedGame, Scores, StoredReplay } from '../ipc/scores.ts';
import { type Settings, settingsSchema } from '../ipc/settings.ts';
import type { Wiring } from '../ipc/setup.ts';
import { removeLeftovers } from '../system/durable-file.ts';
import { repeat } from '../system/repeat.ts';
import { causeOf } from '../system/text-file.ts';
import { boardOf, type RunResult, trimBoard } from './boards.ts';
import type { StoreContext } from './context.ts';
import { SAVE_NAME, saveFile, settingsFile, wiringFile } from './files.ts';
import { checkFolder } from './folder-health.ts';
import { keepReplays } from './replay-store.ts';
import { keepScores } from './score-store.ts';
import { keepValue, type KeptValue } from './value-store.ts';
import { createSaver, type Saver } from './saver.ts';
import { NEWER_VERSION } from './stored-file.ts';

const SHOWN_PER_GAME = 100;
const REFRESH_MS = 1000;
const RETRY_MS = 5000;
const SAVE_WITHIN_MS = 100;
/** Spares the SD card when autoplay saves a long game many times a second. */
const SAVE_BYTES_PER_MS = 50;

export type StoredState = Pick<HostState, 'scores' | 'saves' | 'records' | 'settings'>;

export interface StoreOptions {
  folder: string;
  now(): Date;
  onChange(state: Partial<StoredState>): void;
  setNotice(id: string, text: string | null): void;
  log(line: string): void;
}

export interface Store {
  state(): StoredState;
  wiring(): Wiring | null;
  /** Resolves, after `onChange` has had the new scores, to whether the entry is on disk. */
  record(run: RunResult, replay?: StoredReplay): Promise<boolean>;
  deleteScore(game: string, id: string): Promise<boolean>;
  resetScores(game?: string): Promise<boolean>;
  setSave(game: string, saved: SavedGame | null): void;
  setSettings(settings: Settings): void;
  setWiring(wiring: Wiring | null): void;
  /** Resolves to whether everything is on disk. */
  flush(): Promise<boolean>;
  close(): Promise<void>;
}

function noticeFor(error: unknown): string {
  if (codeOf(error) === NEWER_VERSION) return `${messageOf(error)}. Changes to it are not saved.`;
  return `Cannot save: ${causeOf(error)}. New scores are lost at power-off unless that is mended.`;
}

export async function openStore({ folder, now, onChange, setNotice, log }: StoreOptions): Promise<Store> {
  const savers: Saver[] = [];
  const context: StoreContext = {
    folder,
    now,
    onRepair: (text, lost) => (lost ? setNotice('storage:damaged', text) : log(text)),
    report: (part, error) => setNotice(`storage:${part}`, error ? noticeFor(error) : null),
    addSaver(part, write) {
      const saver = createSaver(write, (error) => context.report(part, error));
      savers.push(saver);
      return saver;
    },
  };

  let shown: Scores = {};
  const scores = keepScores(context, () => {
    const boards = Object.entries(scores.get());
    const latest = Object.fromEntries(
      boards.map(([id, board]) => [id, trimBoard(board, SHOWN_PER_GAME, now())]),
    );
    if (!isDeepStrictEqual(latest, shown)) onChange({ scores: (shown = latest) });
    void replays.refresh();
  });
  const replays = keepReplays(context, scores, () => onChange({ records: replays.records() }));
  const settings = keepValue(context, settingsFile(folder));
  const wiring = keepValue(context, wiringFile(folder));
  const saves = new Map<string, KeptValue<SavedGame | null>>();

  function saveOf(game: string): KeptValue<SavedGame | null> {
    // A finished game's score goes to disk before its save is cleared, so a cut leaves one or the other.
    const save = saves.get(game) ?? keepValue(context, saveFile(folder, game), scores.settled);
    saves.set(game, save);
    return save;
  }

  async function checkHealth(): Promise<void> {
    try {
      const volatile = (await checkFolder(folder)) === 'volatile';
      setNotice(
        'storage:folder',
        volatile ? 'The data folder is in memory: scores are lost at power-off.' : null,
      );
    } catch (error) {
      context.report('folder', error);
    }
  }

  async function flush(): Promise<boolean> {
    const outcomes: boolean[] = [];
    for (const saver of savers) outcomes.push(await saver.flush());
    return outcomes.every(Boolean);
  }

  const names = await readdir(folder).catch(() => []);
  await removeLeftovers(folder, names);
  const savedGames = names.flatMap((name) => SAVE_NAME.exec(name)?.[1] ?? []);
  const values = [settings, wiring, ...savedGames.map(saveOf)];
  await Promise.all([scores.refresh(), checkHealth(), ...values.map((value) => value.load())]);
  await replays.refresh();

  const chores = [
    repeat(REFRESH_MS, scores.refresh),
    repeat(RETRY_MS, async () => {
      for (const saver of savers) if (saver.hasFailed()) await saver.now();
      await checkHealth();
    }),
  ];

  return {
    state: () => ({
      scores: shown,
      records: replays.records(),
      settings: settings.get() ?? settingsSchema.parse({}),
      saves: Object.fromEntries(
        [...saves].flatMap(([game, save]) => [save.get()].flatMap((saved) => (saved ? [[game, saved]] : []))),
      ),
    }),
    wiring: () => wiring.get() ?? null,
    async record(run, replay) {
      const durable = await scores.record(run);
      const entry = boardOf(scores.get(), run.game).find(({ id }) => id === run.runId);
      if (replay && entry?.score === run.score) replays.offer(run.game, run.runId, replay);
      return durable;
    },
    deleteScore: scores.delete,
    resetScores: scores.reset,
    setSave(game, saved) {
      saveOf(game).set(saved, SAVE_WITHIN_MS + (saved?.replay.events.length ?? 0) / SAVE_BYTES_PER_MS);
    },
    setSettings(latest) {
      settings.set(latest);
      onChange({ settings: latest });
    },
    setWiring: (latest) => wiring.set(latest),
    flush,
    async close() {
      await Promise.all(chores.map((stop) => stop()));
      await flush();
    },
  };
}
