// An event is a fair or a party: a stretch of time with a name, its own boards, and turns.
import * as z from 'zod';
import { EVENT_NAME_CHARACTERS, TURN_SECONDS } from './limits.ts';
import { gameIdSchema, runIdSchema, type Scores } from './scores.ts';
import type { Tournament } from './tournament.ts';

export const eventNameSchema = z
  .string()
  .trim()
  .refine(
    (name) => name !== '' && [...name].length <= EVENT_NAME_CHARACTERS,
    `an event's name has 1 to ${EVENT_NAME_CHARACTERS} characters`,
  );

/** Null is no limit. */
export const turnSecondsSchema = z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullable();

/** The scores that win a bronze, a silver and a gold prize, in that order. 0 is no such prize. */
export const thresholdsSchema = z.tuple([z.int().min(0), z.int().min(0), z.int().min(0)]);
export type Thresholds = z.infer<typeof thresholdsSchema>;

/** What the operator or the config file chooses. */
export const eventRulesSchema = z.object({
  name: eventNameSchema,
  turnSeconds: turnSecondsSchema,
  /** By game id. */
  prizes: z.record(gameIdSchema, thresholdsSchema),
});
export type EventRules = z.infer<typeof eventRulesSchema>;

export const eventSchema = eventRulesSchema.extend({
  id: runIdSchema,
  /** ISO 8601, in UTC. */
  started: z.iso.datetime(),
  /** Left out while it runs. */
  ended: z.iso.datetime().optional(),
});
export type EventRecord = z.infer<typeof eventSchema>;

/** All that was played at one event, or with no event outside of any. Blocked initials are masked. */
export interface Results {
  event?: EventRecord;
  boards: Scores;
  tournaments: Tournament[];
}
