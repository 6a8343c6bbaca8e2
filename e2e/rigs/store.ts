// A fresh data folder for each test, and stores on it that take requests as a page makes them.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import type { HostMessage } from '../../electron/ipc/messages.ts';
import { type Answer, storageRequestSchema } from '../../electron/ipc/requests.ts';
import { openStore, type Store } from '../../electron/storage/store.ts';
import { disk } from './cut-disk.ts';

/** Requests are about 2048 unless they name another game. */
export interface TestStore extends Store {
  heard: HostMessage[];
  ask(type: string, fields?: object): Promise<Answer>;
  notices(): string[];
  score(runId: string, score: number, more?: object): Promise<Answer>;
  progress(runId: string, more: object): Promise<Answer>;
  /** The latest removal is at 0. */
  undo(at?: number): Promise<Answer>;
  /** What the page is shown, as "ABC 120". */
  board(game?: string): string[];
}

export const replay = { version: 1, seed: 7, options: {}, events: 'L U R' };
export let folder = '';
const stores: Store[] = [];

export async function closeAll(): Promise<void> {
  for (const store of stores.splice(0)) await store.close();
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tiltbox-requests-'));
  disk.stepsLeft = Infinity;
});
afterEach(async () => {
  await closeAll();
  rmSync(folder, { recursive: true });
});

export const read = (name: string): string => readFileSync(join(folder, name), 'utf8');

/** A store that is opened while another is still open sees what a pulled plug would leave. */
export async function open(): Promise<TestStore> {
  const heard: HostMessage[] = [];
  const notices = new Map<string, string>();
  const store = await openStore({
    folder,
    now: () => new Date(),
    send: (message) => heard.push(message),
    setNotice: (id, text) => notices.set(id, text ? say(text) : ''),
    log: () => undefined,
  });
  stores.push(store);
  const ask: TestStore['ask'] = (type, fields) =>
    store.answer(storageRequestSchema.parse({ type, game: '2048', ...fields }));
  return {
    ...store,
    heard,
    ask,
    // The temporary folder may be in memory.
    notices: () => [...notices.values()].filter((text) => text && !text.includes('in memory')),
    score: (runId, score, more) => ask('score', { runId, score, ...more }),
    progress: (runId, more) => ask('progress', { runId, resumable: true, ...more }),
    undo: async (at = 0) => ask('undoRemoval', { id: (await ask('removals')).removals?.[at]?.id }),
    board: (game = '2048') =>
      (store.state().scores[game] ?? []).map(({ initials, score }) => `${initials} ${score}`),
  };
}
