// What the data folder holds. A change of shape here needs a new version, and a fixture of it.
import * as z from 'zod';
import {
  gameIdSchema,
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

const scoresSchema = z.record(gameIdSchema, z.array(scoreEntrySchema));

export const SAVE_NAME = /^save-([a-z0-9]+)\.json$/;
export const REPLAY_NAME = /^replay-([a-z0-9]+)-([\w-]+)\.json$/;

export function scoresFile(folder: string): StoredFile<Scores> {
  return { paths: copiesOf(folder, 'scores', 2), schema: scoresSchema, maxBytes: 8 * MIB };
}

export function settingsFile(folder: string): StoredFile<Settings> {
  return { paths: copiesOf(folder, 'settings', 2), schema: settingsSchema, maxBytes: 256 * KIB };
}

export function wiringFile(folder: string): StoredFile<Wiring | null> {
  return { paths: copiesOf(folder, 'wiring', 2), schema: wiringSchema.nullable(), maxBytes: 256 * KIB };
}

export function saveFile(folder: string, game: string): StoredFile<SavedGame | null> {
  return {
    paths: copiesOf(folder, `save-${game}`, 1),
    schema: savedGameSchema.nullable(),
    maxBytes: 2 * MIB,
  };
}

export function replayFile(folder: string, game: string, runId: string): StoredFile<StoredReplay> {
  return { paths: copiesOf(folder, `replay-${game}-${runId}`, 1), schema: replaySchema, maxBytes: 2 * MIB };
}
