// Every change that the page can ask for. The host answers each one, once it is stored or refused.
import * as z from 'zod';
import type { Text } from '../../apps/kit/text.ts';
import { gameIdSchema, initialsSchema, replaySchema, runIdSchema, savedGameSchema } from './scores.ts';
import { settingsPatchSchema } from './settings.ts';
import { wiringPatchSchema, wiringSchema } from './setup.ts';

/** The answer repeats the ticket. A request without one gets no answer. */
const ticketed = z.object({ ticket: z.int().optional() });

export const requestSchema = z.discriminatedUnion('type', [
  /** Adds the run's entry, or raises its score. Initials and replay are kept as they were when left out. */
  ticketed.extend({
    type: z.literal('score'),
    game: gameIdSchema,
    runId: runIdSchema,
    score: z.int().positive(),
    initials: initialsSchema.optional(),
    /** A replay that is out of bounds is dropped; it never costs the score. */
    replay: replaySchema.optional().catch(undefined),
  }),
  ticketed.extend({ type: z.literal('save'), game: gameIdSchema, saved: savedGameSchema.nullable() }),
  ticketed.extend({ type: z.literal('deleteScore'), game: gameIdSchema, id: runIdSchema }),
  /** Every board, unless a game is named. A backup is kept. */
  ticketed.extend({ type: z.literal('resetScores'), game: gameIdSchema.optional() }),
  /** Settings that are left out stay as they are. */
  ticketed.extend({ type: z.literal('settings'), settings: settingsPatchSchema }),
  /** What the wizard or recentring learned. What is left out stays as it is. */
  ticketed.extend({ type: z.literal('patchWiring'), patch: wiringPatchSchema }),
  /** Replaces all that was learned; null forgets it. */
  ticketed.extend({ type: z.literal('wiring'), wiring: wiringSchema.nullable() }),
  ticketed.extend({ type: z.literal('shutdown') }),
]);
export type Request = z.infer<typeof requestSchema>;

export interface Answer {
  /** True once the change is on disk. False if it is only in memory, or was refused. */
  durable: boolean;
  /** Why nothing was changed. */
  refusal?: Text;
}
