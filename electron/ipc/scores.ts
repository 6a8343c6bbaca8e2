// Scores, saved games and replays, as they are sent and stored.
import * as z from 'zod';

export const gameIdSchema = z.string().regex(/^[a-z0-9]{1,24}$/);
/** `???` until the player has entered some. */
export const initialsSchema = z.string().regex(/^[A-Z0-9?]{3}$/);
export const runIdSchema = z.string().regex(/^[\w-]{1,64}$/);

export const replaySchema = z.object({
  version: z.literal(1),
  rules: z.int().min(1).optional(),
  seed: z.uint32(),
  options: z.record(z.string().max(32), z.string().max(32)),
  events: z.string().max(1_000_000),
});
export type StoredReplay = z.infer<typeof replaySchema>;

export const savedGameSchema = z.object({ runId: runIdSchema, replay: replaySchema });
export type SavedGame = z.infer<typeof savedGameSchema>;

export const scoreEntrySchema = z.object({
  /** The run's id: one run is one entry. */
  id: runIdSchema,
  initials: initialsSchema,
  score: z.int().min(0),
  /** ISO 8601, in UTC. */
  date: z.iso.datetime(),
});
export type ScoreEntry = z.infer<typeof scoreEntrySchema>;

/** By game id, best first. */
export type Scores = Record<string, ScoreEntry[]>;
