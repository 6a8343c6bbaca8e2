// Replays that a game files under keys of its own, such as one ghost for each level.
import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Answer, RequestOf } from '../ipc/requests.ts';
import { storageWords } from '../ipc/words.ts';
import { makeSubfolderDurably, removeLeftovers } from '../system/durable-file.ts';
import { deleteGhosts } from './backups.ts';
import type { StoreContext } from './context.ts';
import { ghostPath, ghostsFolder, replayFileAt } from './files.ts';
import { deleteReplayFile, findReplay } from './replay-file.ts';
import type { ScoreStore } from './score-store.ts';
import { writeStored } from './stored-file.ts';

export const GHOST_LIMITS = { perGame: 128, key: 64, events: 200_000 } as const;

export interface GhostStore {
  store(request: RequestOf<'storeReplay'>): Promise<Answer>;
  load(request: RequestOf<'loadReplay'>): Promise<Answer>;
  /** Deletes one game's, or all. */
  clear(game?: string): Promise<Answer>;
  settled(): Promise<unknown>;
}

/** Makes room by deleting those that were stored longest ago. */
async function deleteOldest(gameFolder: string, keptPath: string): Promise<void> {
  const names = await readdir(gameFolder);
  await removeLeftovers(gameFolder, names);
  const others = names
    .map((name) => join(gameFolder, name))
    .filter((path) => path.endsWith('.json') && path !== keptPath);
  if (others.length < GHOST_LIMITS.perGame) return;
  const dated = await Promise.all(others.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
  dated.sort((a, b) => b.time - a.time);
  for (const { path } of dated.slice(GHOST_LIMITS.perGame - 1)) await deleteReplayFile(path);
}

export function openGhostStore(context: StoreContext, scores: ScoreStore): GhostStore {
  const { folder, onRepair } = context;
  let latest: Promise<unknown> = Promise.resolve();

  /** One at a time, and after any reset that was asked for earlier, since that moves the ghosts away. */
  function inTurn(work: () => Promise<Partial<Answer> | undefined>): Promise<Answer> {
    const answer = Promise.all([latest, scores.settled()])
      .then(work)
      .then(
        (result) => {
          context.report('ghosts');
          return { durable: true, ...result };
        },
        (error: unknown) => {
          context.report('ghosts', error);
          return { durable: false };
        },
      );
    latest = answer;
    return answer;
  }

  return {
    async store({ game, key, replay }) {
      const names = { game, key: key.slice(0, GHOST_LIMITS.key) };
      if (key.length > GHOST_LIMITS.key) {
        return { durable: false, refusal: storageWords('keyTooLong', { ...names, most: GHOST_LIMITS.key }) };
      }
      if (replay.events.length > GHOST_LIMITS.events) {
        return {
          durable: false,
          refusal: storageWords('valueTooLong', { ...names, most: GHOST_LIMITS.events }),
        };
      }
      const path = ghostPath(folder, game, key);
      return inTurn(async () => {
        for (const each of [ghostsFolder(folder), dirname(path)]) await makeSubfolderDurably(each);
        await writeStored(replayFileAt(path), { data: replay, extras: { game, key } }, onRepair);
        await deleteOldest(dirname(path), path);
        return undefined;
      });
    },
    load: ({ game, key }) =>
      inTurn(async () => {
        if (key.length > GHOST_LIMITS.key) return {};
        return { replay: (await findReplay(ghostPath(folder, game, key))).run?.replay };
      }),
    clear: (game) => inTurn(async () => void (await deleteGhosts(folder, game))),
    settled: () => latest,
  };
}
