// Replays are large, so each has a file of its own, written after its score has been acknowledged.
// One is kept while its run is in the top three: deleting a record brings back the ghost before it.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReplayTail, StoredReplay } from '../ipc/scores.ts';
import { boardOf } from './boards.ts';
import type { StoreContext } from './context.ts';
import { replayPath } from './files.ts';
import { type GrowingReplay, growReplay } from './growing-replay.ts';
import { deleteReplayFile, findReplay, type FoundReplay } from './replay-file.ts';
import { isRemoved, REPLAYS_KEPT_PER_GAME } from './score-state.ts';
import type { ScoreStore } from './score-store.ts';
import { setAside } from './stored-file.ts';

interface PlacedRun {
  game: string;
  runId: string;
  file: GrowingReplay;
  /** How often it has been replaced as a whole. */
  offers: number;
}

export interface ReplayStore {
  /** By game id: the replay of the top entry. */
  records(): Record<string, StoredReplay>;
  /** Keeps the replay if its run is in the top three. */
  offer(game: string, runId: string, replay: StoredReplay): void;
  /** Returns false if the replay is wanted, but the tail does not fit it. */
  extend(game: string, runId: string, tail: ReplayTail): boolean;
  /** Catches up with the scores. Never rejects. */
  refresh(): Promise<unknown>;
}

export function openReplayStore(
  context: StoreContext,
  scores: ScoreStore,
  onChange: () => void,
): ReplayStore {
  const { folder, onRepair } = context;
  /** The leaders' replays, and those of other placed runs that were offered since the start. */
  let runs: PlacedRun[] = [];
  let leaders: PlacedRun[] = [];
  let announced = '';
  const gamesToPrune = new Set<string>();

  const runOf = (game: string, runId: string): PlacedRun | undefined =>
    runs.find((run) => run.game === game && run.runId === runId);

  function isPlaced(game: string, runId: string): boolean {
    return boardOf(scores.state().boards, game)
      .slice(0, REPLAYS_KEPT_PER_GAME)
      .some((entry) => entry.id === runId);
  }

  function open(game: string, runId: string, found?: FoundReplay): PlacedRun {
    const known = runOf(game, runId);
    if (known) return known;
    const run = {
      game,
      runId,
      offers: 0,
      file: growReplay(replayPath(folder, game, runId), game, onRepair, found),
    };
    runs = [...runs, run];
    return run;
  }

  async function load(game: string, runId: string): Promise<PlacedRun> {
    const path = replayPath(folder, game, runId);
    let found: FoundReplay | undefined;
    try {
      found = await findReplay(path);
      if (found.isDamaged) await setAside([path], true, onRepair);
    } catch (error) {
      context.report(`replay of ${game}`, error);
    }
    return open(game, runId, found);
  }

  /** A replay that only grows is not announced, since the page that is playing it has no use for it. */
  async function findLeaders(): Promise<void> {
    const tops = Object.entries(scores.state().boards).flatMap(([game, [top]]) =>
      top ? [{ game, ...top }] : [],
    );
    leaders = await Promise.all(tops.map(({ game, id }) => runOf(game, id) ?? load(game, id)));
    const withReplays = leaders.filter(({ file }) => file.get());
    const latest = withReplays.map(({ game, runId, offers }) => `${game}/${runId}/${offers}`).join();
    if (latest !== announced) onChange();
    announced = latest;
  }

  /** A removed run keeps its replay, so that undoing the removal brings the ghost back. */
  async function prune(game: string): Promise<void> {
    const prefix = `replay-${game}-`;
    for (const name of await readdir(folder)) {
      if (!name.startsWith(prefix) || !name.endsWith('.json')) continue;
      const runId = name.slice(prefix.length, -'.json'.length);
      if (isPlaced(game, runId) || isRemoved(scores.state(), game, runId)) continue;
      const found = await findReplay(join(folder, name)).catch(() => undefined);
      if (found?.run && found.game === game) await deleteReplayFile(join(folder, name));
    }
  }

  const saver = context.addSaver('replays', async () => {
    runs = runs.filter(({ game, runId }) => isPlaced(game, runId));
    await findLeaders();
    // While the scores cannot be saved, nobody knows which replays they need.
    if (!(await scores.settled())) return;
    for (const { file } of runs) await file.write();
    for (const game of gamesToPrune) {
      gamesToPrune.delete(game);
      await prune(game);
    }
  });

  return {
    refresh: saver.now,
    records: () =>
      Object.fromEntries(
        leaders.flatMap(({ game, file }) => {
          const run = file.get();
          return run ? [[game, run.replay]] : [];
        }),
      ),
    offer(game, runId, replay) {
      if (!isPlaced(game, runId)) return;
      const run = open(game, runId);
      run.file.set({ replay });
      run.offers++;
      gamesToPrune.add(game);
      void saver.now();
    },
    extend(game, runId, tail) {
      if (!isPlaced(game, runId)) return true;
      if (!runOf(game, runId)?.file.extend(tail)) return false;
      void saver.soon();
      return true;
    },
  };
}
