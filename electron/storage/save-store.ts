// Each game's one unfinished run.
import type { ReplayTail, SavedGame } from '../ipc/scores.ts';
import { boardOf, NO_INITIALS } from './boards.ts';
import type { StoreContext } from './context.ts';
import { SAVE_NAME, savePath } from './files.ts';
import { type GrowingReplay, growReplay } from './growing-replay.ts';
import { findReplay, type FoundReplay } from './replay-file.ts';
import type { Saver } from './saver.ts';
import { isRemoved } from './score-state.ts';
import type { ScoreStore } from './score-store.ts';
import { setAside } from './stored-file.ts';

/** A change resolves to whether it is on disk. */
export interface SaveStore {
  /** Reads the saved games among these names of files. Never rejects. */
  load(names: readonly string[]): Promise<void>;
  /** By game id: those that can be continued. */
  playable(): Record<string, SavedGame>;
  /** The runs of all saved games, those that cannot be continued too. */
  runIds(): string[];
  runIdOf(game: string): string | undefined;
  /** Whether a run may have a saved game: it is neither removed from its board nor signed. */
  isUnfinished(game: string, runId: string): boolean;
  set(game: string, saved: SavedGame | null): Promise<boolean>;
  /** Nothing if the tail does not fit the saved game. */
  extend(game: string, runId: string, tail: ReplayTail): Promise<boolean> | undefined;
  /** Leaves each saved game whole in one file. */
  fold(): Promise<unknown>;
}

interface Slot {
  replay: GrowingReplay;
  saver: Saver;
}

export function openSaveStore(context: StoreContext, scores: ScoreStore): SaveStore {
  const { folder, onRepair } = context;
  const slots = new Map<string, Slot>();
  const partOf = (game: string): string => `save of ${game}`;
  const runIdOf = (game: string): string | undefined => slots.get(game)?.replay.get()?.runId;

  function slotOf(game: string, found?: FoundReplay): Slot {
    const known = slots.get(game);
    if (known) return known;
    const replay = growReplay(savePath(folder, game), game, onRepair, found);
    const saver = context.addSaver(partOf(game), async () => {
      // A finished game's score goes to disk before its save is cleared, so a cut leaves one or the other.
      if (!replay.get()) await scores.settled();
      await replay.write();
    });
    slots.set(game, { replay, saver });
    return { replay, saver };
  }

  function isUnfinished(game: string, runId: string): boolean {
    const entry = boardOf(scores.state().boards, game).find(({ id }) => id === runId);
    return !isRemoved(scores.state(), game, runId) && (entry?.initials ?? NO_INITIALS) === NO_INITIALS;
  }

  async function loadOne(game: string): Promise<void> {
    try {
      const found = await findReplay(savePath(folder, game));
      slotOf(game, found);
      if (found.isDamaged) await setAside([savePath(folder, game)], true, onRepair);
    } catch (error) {
      context.report(partOf(game), error);
    }
  }

  return {
    runIdOf,
    isUnfinished,
    load: async (names) =>
      void (await Promise.all(names.flatMap((name) => SAVE_NAME.exec(name)?.[1] ?? []).map(loadOne))),
    // The save of a removed run stays on disk, so that undoing the removal brings it back.
    playable: () =>
      Object.fromEntries(
        [...slots].flatMap(([game, slot]) => {
          const { runId, replay } = slot.replay.get() ?? {};
          return runId && replay && isUnfinished(game, runId) ? [[game, { runId, replay }]] : [];
        }),
      ),
    runIds: () => [...slots.keys()].flatMap((game) => runIdOf(game) ?? []),
    set(game, saved) {
      const { replay, saver } = slotOf(game);
      replay.set(saved ?? undefined);
      return saver.soon();
    },
    extend(game, runId, tail) {
      const { replay, saver } = slotOf(game);
      return runIdOf(game) === runId && replay.extend(tail) ? saver.soon() : undefined;
    },
    async fold() {
      for (const { replay, saver } of slots.values()) {
        await saver.flush();
        replay.fold();
        if (!saver.hasFailed()) await saver.now();
      }
    },
  };
}
