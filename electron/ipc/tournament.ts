// A tournament, as it is sent and stored. Only what was played is kept; `bracket.ts` works out the rest.
import * as z from 'zod';
import { ENTRANTS, MOST_TRIES, TURN_SECONDS } from './limits.ts';
import { gameIdSchema, initialsSchema, pictureSchema, runIdSchema } from './scores.ts';

/** An entrant with a picture has their number, such as `007`, as initials. */
export const entrantSchema = z.object({
  initials: initialsSchema,
  picture: pictureSchema.optional(),
  /** In an event, one of the event's numbers. Otherwise their number is their place on the list. */
  number: z.int().min(1).optional(),
});
export type Entrant = z.infer<typeof entrantSchema>;

/** An index into a tournament's entrants. */
export const entrantIndexSchema = z
  .int()
  .min(0)
  .max(ENTRANTS.max - 1);
/** The round and the place in it, both from 0, such as `2-0`. */
export const matchIdSchema = z.string().regex(/^\d{1,2}-\d{1,2}$/);

export const matchResultSchema = z.object({
  /** The run that decided it. */
  runId: runIdSchema,
  /** Two in a knockout, and one for a try in a best-of-N. */
  players: z.array(entrantIndexSchema).min(1).max(2),
  /** In a knockout. */
  winner: entrantIndexSchema.optional(),
  /** In a best-of-N. */
  score: z.int().min(0).optional(),
});
export type MatchResult = z.infer<typeof matchResultSchema>;

/** What the operator chooses before the first match. */
export const tournamentPlanSchema = z.object({
  id: runIdSchema,
  game: gameIdSchema,
  format: z.enum(['knockout', 'bestOf']),
  /** How many tries each entrant has in a best-of-N. */
  tries: z.int().min(1).max(MOST_TRIES),
  /** The limit of each try. A knockout match has none, since it must find a winner. */
  turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullable(),
  /** It makes a knockout's draw, and is the seed of every try in a best-of-N. */
  seed: z.uint32(),
  entrants: z.array(entrantSchema).min(ENTRANTS.min).max(ENTRANTS.max),
});
export type TournamentPlan = z.infer<typeof tournamentPlanSchema>;

export const tournamentSchema = tournamentPlanSchema.extend({
  /** The id of the event that it was part of. */
  event: runIdSchema.optional(),
  /** ISO 8601, in UTC. */
  started: z.iso.datetime(),
  /** The entrants who take no further part. What they have played stands. */
  dropped: z.array(entrantIndexSchema),
  /** By match id. */
  results: z.record(matchIdSchema, matchResultSchema),
  /** True once the operator has put it away. */
  closed: z.boolean(),
});
export type Tournament = z.infer<typeof tournamentSchema>;
