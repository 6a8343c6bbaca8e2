// What the data folder holds. A change that an older reader would misread needs a new version.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import {
  gameIdSchema,
  initialsSchema,
  replaySchema,
  type SavedGame,
  savedGameSchema,
  scoreEntrySchema,
  type Scores,
  type StoredReplay,
} from '../ipc/scores.ts';
import { type Settings, settingsSchema } from '../ipc/settings.ts';
import { type Wiring, wiringSchema } from '../ipc/setup.ts';
import { copiesOf, type StoredFile } from './stored-file.ts';

const KIB = 1024;
const MIB = 1024 * KIB;
const MAX_SCORES_BYTES = 128 * MIB;
const MAX_REPLAY_BYTES = 2 * MIB;
export const MAX_SETTINGS_BYTES = MIB;

const scoresSchema = z.record(gameIdSchema, z.array(scoreEntrySchema));

/** A run's score that is not in `scores.json` yet. `folds` says which version of that file it follows. */
export const scoreLineSchema = scoreEntrySchema.extend({
  game: gameIdSchema,
  initials: initialsSchema.optional(),
  folds: z.int().min(0),
});
export type ScoreLine = z.infer<typeof scoreLineSchema>;

export const SAVE_NAME = /^save-(.+)\.json$/;

export function scoresFile(folder: string): StoredFile<Scores> {
  return { paths: copiesOf(folder, 'scores', 2), schema: scoresSchema, maxBytes: MAX_SCORES_BYTES };
}

export function scoreJournalPaths(folder: string): string[] {
  return copiesOf(folder, 'scores', 2, 'journal');
}

export function runningFile(folder: string): StoredFile<ScoreLine[]> {
  return { paths: copiesOf(folder, 'running', 2), schema: z.array(scoreLineSchema), maxBytes: 256 * KIB };
}

/** Holds what each recent deletion or reset removed, in files whose names start with its id. */
export function undoFolder(folder: string): string {
  return join(folder, 'undo');
}

export function undoFile(folder: string, removalId: string): StoredFile<Scores> {
  const paths = copiesOf(undoFolder(folder), removalId, 1);
  return { paths, schema: scoresSchema, maxBytes: MAX_SCORES_BYTES };
}

export function settingsFile(folder: string): StoredFile<Settings> {
  return { paths: copiesOf(folder, 'settings', 2), schema: settingsSchema, maxBytes: MAX_SETTINGS_BYTES };
}

export function wiringFile(folder: string): StoredFile<Wiring | null> {
  return { paths: copiesOf(folder, 'wiring', 2), schema: wiringSchema.nullable(), maxBytes: 256 * KIB };
}

/** A saved game, a cleared one, or a plain replay. */
export type ReplayData = SavedGame | StoredReplay | null;

export function replayFileAt(path: string): StoredFile<ReplayData> {
  const schema = z.union([savedGameSchema, replaySchema]).nullable();
  return { paths: [path], schema, maxBytes: MAX_REPLAY_BYTES };
}

export function savePath(folder: string, game: string): string {
  return join(folder, `save-${game}.json`);
}

export function replayPath(folder: string, game: string, runId: string): string {
  return join(folder, `replay-${game}-${runId}.json`);
}

/** Holds a folder for each game that has stored replays under keys of its own. */
export function ghostsFolder(folder: string): string {
  return join(folder, 'ghosts');
}

/** A key may be any text. One that would not do as a file's name on every disk is hashed. */
export function ghostPath(folder: string, game: string, key: string): string {
  const name = /^[a-z0-9][a-z0-9_-]*$/.test(key) ? key : `_${createHash('sha256').update(key).digest('hex')}`;
  return join(ghostsFolder(folder), game, `${name}.json`);
}
