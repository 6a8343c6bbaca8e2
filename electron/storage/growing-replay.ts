import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { MAX_REPLAY_CHARACTERS } from '../../apps/kit/replay.ts';
import type { ReplayTail } from '../ipc/scores.ts';
import { type ReplayData, replayFileAt } from './files.ts';
import { appendToJournal } from './journal.ts';
import {
  fits,
  type FoundReplay,
  journalPath,
  type JournalPlace,
  placeOf,
  type RunReplay,
} from './replay-file.ts';
import { readStored, type RepairListener, writeStored } from './stored-file.ts';

/** A replay in memory that grows by tails, and that writes only what is new when it can. */
export interface GrowingReplay {
  get(): RunReplay | undefined;
  set(run: RunReplay | undefined): void;
  /** Returns false, and changes nothing, if the tail does not fit. */
  extend(tail: ReplayTail): boolean;
  /** Has the next write take the journal into the file. */
  fold(): void;
  /** Does nothing when the disk is up to date. */
  write(): Promise<void>;
}

export function growReplay(
  path: string,
  game: string,
  onRepair: RepairListener,
  found?: FoundReplay,
): GrowingReplay {
  let run = found?.run;
  let place = found?.place;
  /** What the disk lacks: everything, the events from one character on, or nothing. */
  let owed: 'whole' | number | undefined;

  async function writeWhole(due: RunReplay | undefined): Promise<JournalPlace> {
    const file = replayFileAt(path);
    const data: ReplayData = due?.runId ? { runId: due.runId, replay: due.replay } : (due?.replay ?? null);
    // Without its file the counter starts again, and an old journal could then pass for a new one.
    if ((await readStored(file)).data === undefined) await rm(journalPath(path), { force: true });
    const counter = await writeStored(file, { data, extras: { game } }, onRepair);
    await rm(journalPath(path), { force: true });
    return placeOf(counter, 0, due?.replay.events ?? '');
  }

  async function append(at: JournalPlace, tail: ReplayTail): Promise<JournalPlace> {
    const added = await appendToJournal([journalPath(path)], [{ counter: at.counter, ...tail }]);
    return { ...at, journalBytes: at.journalBytes + added };
  }

  return {
    get: () => run,
    set(latest) {
      run = latest;
      owed = 'whole';
    },
    extend(tail) {
      if (!run || !fits(run.replay.events, tail)) return false;
      if (tail.from + tail.events.length > MAX_REPLAY_CHARACTERS) return false;
      run = {
        ...run,
        replay: { ...run.replay, events: run.replay.events.slice(0, tail.from) + tail.events },
      };
      if (owed !== 'whole') owed = Math.min(owed ?? Infinity, tail.from);
      return true;
    },
    fold() {
      // A run has no place when a power cut tore its journal.
      if (place ? place.journalBytes > 0 : run) owed = 'whole';
    },
    async write() {
      const [due, from] = [run, owed];
      if (from === undefined) return;
      owed = undefined;
      try {
        const at =
          place && place.journalBytes <= place.mostJournalBytes && existsSync(path) ? place : undefined;
        place = await (due && at && from !== 'whole'
          ? append(at, { from, events: due.replay.events.slice(from) })
          : writeWhole(due));
      } catch (error) {
        // A write that failed may have left half a line.
        owed = 'whole';
        throw error;
      }
    },
  };
}
