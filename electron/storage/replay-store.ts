// Replays are large, so each has a file of its own, written after its score has been acknowledged.
// One is kept while its run is in the top three: deleting a record brings back the ghost before it.
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredReplay } from '../ipc/scores.ts';
import { boardOf } from './boards.ts';
import type { StoreContext } from './context.ts';
import { REPLAY_NAME, replayFile } from './files.ts';
import type { KeptScores } from './score-store.ts';
import { readStored, writeStored } from './stored-file.ts';

const KEPT_PER_GAME = 3;

interface RunReplay {
  game: string;
  runId: string;
  replay: StoredReplay | undefined;
}

export interface KeptReplays {
  /** By game id: the replay of the top entry. */
  records(): Record<string, StoredReplay>;
  offer(game: string, runId: string, replay: StoredReplay): void;
  /** Catches up with the scores. Never rejects. */
  refresh(): Promise<unknown>;
}

export function keepReplays(context: StoreContext, scores: KeptScores, onChange: () => void): KeptReplays {
  const { folder } = context;
  let unwritten: RunReplay[] = [];
  let leaders: RunReplay[] = [];

  function isPlaced(game: string, runId: string): boolean {
    return boardOf(scores.get(), game)
      .slice(0, KEPT_PER_GAME)
      .some((entry) => entry.id === runId);
  }

  async function find(game: string, runId: string): Promise<RunReplay> {
    const known = [...unwritten, ...leaders].find((run) => run.game === game && run.runId === runId);
    if (known) return known;
    const file = replayFile(folder, game, runId);
    try {
      const found = await readStored(file);
      if (found.needsRepair) await writeStored(file, found, undefined, context.onRepair);
      return { game, runId, replay: found.data };
    } catch (error) {
      context.report(`replay of ${game}`, error);
      return { game, runId, replay: undefined };
    }
  }

  async function findLeaders(): Promise<void> {
    const latest = await Promise.all(
      Object.entries(scores.get()).flatMap(([game, [top]]) => (top ? [find(game, top.id)] : [])),
    );
    const changed = latest.length !== leaders.length || latest.some((run) => !leaders.includes(run));
    leaders = latest;
    if (changed) onChange();
  }

  async function removeUnplaced(game: string): Promise<void> {
    for (const name of await readdir(folder)) {
      const [, itsGame, runId = ''] = REPLAY_NAME.exec(name) ?? [];
      if (itsGame !== game || isPlaced(game, runId)) continue;
      const found = await readStored(replayFile(folder, game, runId)).catch(() => undefined);
      if (found?.data) await rm(join(folder, name), { force: true });
    }
  }

  const saver = context.addSaver('replays', async () => {
    // One offered from here on stays unwritten for the next pass, where the leaders will see it.
    const due = unwritten;
    await findLeaders();
    // While the scores cannot be saved, nobody knows which replays they need.
    if (due.length === 0 || !(await scores.settled())) return;
    for (const run of due) {
      const file = replayFile(folder, run.game, run.runId);
      await writeStored(file, await readStored(file), run.replay, context.onRepair);
      unwritten = unwritten.filter((other) => other !== run);
      await removeUnplaced(run.game);
    }
  });

  return {
    records: () =>
      Object.fromEntries(leaders.flatMap(({ game, replay }) => (replay ? [[game, replay]] : []))),
    offer(game, runId, replay) {
      const others = unwritten.filter((run) => run.game !== game || run.runId !== runId);
      unwritten = [...others, { game, runId, replay }].filter((run) => isPlaced(run.game, run.runId));
      void saver.now();
    },
    refresh: saver.now,
  };
}
