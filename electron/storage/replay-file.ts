// A replay or a saved game on disk. While its run goes on, new events are added to a journal beside it.
import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import * as z from 'zod';
import { replaySchema, type ReplayTail, replayTailSchema, type StoredReplay } from '../ipc/scores.ts';
import { causeOf, readTextFile } from '../system/text-file.ts';
import { replayFileAt } from './files.ts';
import { readJournal } from './journal.ts';
import { readStored } from './stored-file.ts';

/** The file is rewritten once its journal is this much longer than it, which adds at most a tenth to the writes. */
const JOURNAL_TIMES_LONGER = 10;
const LEAST_JOURNAL_BYTES = 64 * 1024;
/** Files from before they named their game. */
const GAME_IN_NAME = /^(?:save|replay)-([a-z0-9]+)[-.]/;

/** A line counts only beside the version of the file that it was written for. */
const lineSchema = replayTailSchema.extend({ counter: z.int() });

/** A run's replay. `runId` is there when it is a saved game. */
export interface RunReplay {
  runId?: string;
  replay: StoredReplay;
}

/** What a writer needs to know to add to a file's journal. */
export interface JournalPlace {
  counter: number;
  journalBytes: number;
  mostJournalBytes: number;
}

export interface FoundReplay {
  game: string | undefined;
  run: RunReplay | undefined;
  isDamaged: boolean;
  /** Left out when the file must be written whole before its journal can grow. */
  place?: JournalPlace;
}

export const journalPath = (path: string): string => `${path.replace(/\.json$/i, '')}.journal`;

export function placeOf(counter: number, journalBytes: number, events: string): JournalPlace {
  return {
    counter,
    journalBytes,
    mostJournalBytes: LEAST_JOURNAL_BYTES + JOURNAL_TIMES_LONGER * events.length,
  };
}

/** The last word of a replay may still grow, so a tail fits only where a later word has begun. */
export function fits(events: string, { from }: ReplayTail): boolean {
  return from === 0 || events[from] === ' ';
}

/** Keeps the text in pieces, since copying a long game for each of its tails would be slow. */
function withTails(events: string, tails: readonly ReplayTail[]): { events: string; allFit: boolean } {
  const pieces = [{ from: 0, events }];
  const allFit = tails.every((tail) => {
    let at = pieces.length - 1;
    while ((pieces[at]?.from ?? 0) > tail.from) at--;
    const { from, events: text } = pieces[at] ?? tail;
    if (!fits(text, { ...tail, from: tail.from - from })) return false;
    pieces.splice(at, Infinity, { from, events: text.slice(0, tail.from - from) }, tail);
    return true;
  });
  return { events: pieces.map((piece) => piece.events).join(''), allFit };
}

/** Changes nothing on disk. Rejects if the file is from a newer version, or if the disk will not give it. */
export async function findReplay(path: string): Promise<FoundReplay> {
  const { lines, bytes, state } = await readJournal(journalPath(path), lineSchema);
  const { data, extras, counter, needsRepair } = await readStored(replayFileAt(path));
  const game = typeof extras?.game === 'string' ? extras.game : GAME_IN_NAME.exec(basename(path))?.[1];
  if (!data) return { game, run: undefined, isDamaged: needsRepair };
  const run: RunReplay = 'runId' in data ? data : { replay: data };
  const tails = lines.filter((line) => line.counter === counter);
  const { events, allFit } = withTails(run.replay.events, tails);
  const place = state === 'whole' && allFit ? placeOf(counter, bytes, run.replay.events) : undefined;
  return { game, run: { ...run, replay: { ...run.replay, events } }, isDamaged: false, place };
}

/** Reads any stored replay or saved game, or a bare replay. Rejects with a sentence that names the cause. */
export async function readReplayFile(
  path: string,
): Promise<{ game: string | undefined; replay: StoredReplay }> {
  const text = await readTextFile(path, replayFileAt(path).maxBytes);
  const { game, run, isDamaged } = await findReplay(path).catch((error: unknown) => {
    throw new Error(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  if (run) return { game, replay: run.replay };
  if (!isDamaged) throw new Error(`${path} holds no game: the one that was saved there has been finished.`);
  try {
    const { game: named = game, ...replay } = replaySchema
      .extend({ game: z.string().optional() })
      .parse(JSON.parse(text));
    return { game: named, replay };
  } catch (error) {
    throw new Error(`${path} is not a replay or a saved game.`, { cause: error });
  }
}

export async function deleteReplayFile(path: string): Promise<void> {
  for (const each of [journalPath(path), path]) await rm(each, { force: true });
}
