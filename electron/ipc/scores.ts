// Scores, saved games and replays, as they are sent and stored, and the ids that requests carry.
import * as z from 'zod';
import { PICTURE_NAMES } from './pictures.ts';

/** It is part of file names, whose limit is in bytes. */
const MAX_GAME_ID_BYTES = 64;
/** A game may carry a whole level in its options. */
const MAX_OPTION_CHARACTERS = 80_000;

/** The id of a dropped-in game is its folder's name, so nearly any name will do. */
export const gameIdSchema = z
  .string()
  .refine(
    (id) =>
      /^[\p{L}\p{N}][^\p{Cc}\p{Cs}/\\]*$/u.test(id) &&
      id === id.toLowerCase() &&
      encodeURIComponent(id).replace(/%../g, '.').length <= MAX_GAME_ID_BYTES,
    `a game's id starts with a letter or digit, has no capital or slash, and is at most ${MAX_GAME_ID_BYTES} bytes`,
  );
/** `???` until the player has entered some. */
export const initialsSchema = z.string().regex(/^[A-Z0-9?]{3}$/);
export const pictureSchema = z.enum(PICTURE_NAMES);
export const runIdSchema = z.string().regex(/^[\w-]{1,64}$/);

/** What every request extends. The answer repeats the ticket, and a request without one gets no answer. */
export const ticketed = z.object({ ticket: z.int().optional() });

export const replaySchema = z.object({
  version: z.literal(1),
  rules: z.int().min(1).optional(),
  seed: z.uint32(),
  options: z
    .record(z.string().max(64), z.string())
    .refine(
      (options) => Object.entries(options).flat().join('').length <= MAX_OPTION_CHARACTERS,
      `the options are longer than ${MAX_OPTION_CHARACTERS} characters`,
    ),
  events: z.string().max(1_000_000),
});
export type StoredReplay = z.infer<typeof replaySchema>;

/** The new end of a growing replay: its events from the character `from` on are replaced by these. */
export const replayTailSchema = z.object({ from: z.int().min(0), events: replaySchema.shape.events });
export type ReplayTail = z.infer<typeof replayTailSchema>;

export const savedGameSchema = z.object({ runId: runIdSchema, replay: replaySchema });
export type SavedGame = z.infer<typeof savedGameSchema>;

export const scoreEntrySchema = z.object({
  /** The run's id: one run is one entry. */
  id: runIdSchema,
  initials: initialsSchema,
  score: z.int().min(0),
  /** ISO 8601, in UTC. */
  date: z.iso.datetime(),
  /** What it was signed with instead of letters. Its initials are then a number, such as `042`. */
  picture: pictureSchema.optional(),
  /** In an event: 1 for the event's first result, and so on. The player is told it, to find the result by. */
  number: z.int().min(1).optional(),
});
export type ScoreEntry = z.infer<typeof scoreEntrySchema>;

/** `isToday` is given only where the entry's date cannot tell, because the box's clock is or was wrong. */
export type ShownEntry = ScoreEntry & { isToday?: boolean };

/** By game id, best first. */
export type Scores = Record<string, ScoreEntry[]>;

export interface Place {
  /** 1 is the best. */
  place: number;
  /** How many entries there are, this one included. */
  of: number;
  /** The points by which it is behind the next place up, which is 0 on a tie. First place has none. */
  gap?: number;
}

/** Where a run stands on its game's whole board. */
export interface RunRank {
  allTime: Place;
  today: Place;
}

/** A deletion or a reset that can be undone. */
export const removalSchema = z.object({
  id: runIdSchema,
  /** Left out when every board was reset. */
  game: gameIdSchema.optional(),
  count: z.int().min(1),
  /** The entry that was deleted. Left out for a reset. */
  entry: scoreEntrySchema.optional(),
});
export type Removal = z.infer<typeof removalSchema>;
