// What the page can ask about events and tournaments. Each request may arrive twice, after a reconnection.
import * as z from 'zod';
import { type EventRecord, type EventRules, eventRulesSchema } from './event.ts';
import { runIdSchema, type Scores, ticketed } from './scores.ts';
import {
  entrantIndexSchema,
  matchIdSchema,
  matchResultSchema,
  type Tournament,
  tournamentPlanSchema,
} from './tournament.ts';

const aboutEvent = ticketed.extend({ event: runIdSchema });
const aboutTournament = ticketed.extend({ tournament: runIdSchema });

export const eventRequestSchema = z.discriminatedUnion('type', [
  /** Ends the event that is running, and starts the one with this id. One that has ended carries on. */
  aboutEvent.extend({ type: z.literal('startEvent'), rules: eventRulesSchema }),
  /** What is left out stays as it is. */
  aboutEvent.extend({ type: z.literal('changeEvent'), rules: eventRulesSchema.partial() }),
  aboutEvent.extend({ type: z.literal('endEvent') }),
  /** Lists every event and every tournament. */
  ticketed.extend({ type: z.literal('history') }),
  aboutEvent.extend({ type: z.literal('podium') }),
  /** Finds a result by the number that its player was given. */
  aboutEvent.extend({ type: z.literal('findResult'), number: z.int().min(1) }),
]);
export type EventRequest = z.infer<typeof eventRequestSchema>;

export const tournamentRequestSchema = z.discriminatedUnion('type', [
  /** Puts away the tournament that is open, and opens this one. */
  ticketed.extend({ type: z.literal('startTournament'), plan: tournamentPlanSchema }),
  aboutTournament.extend({ type: z.literal('showTournament'), shown: z.boolean() }),
  aboutTournament.extend({ type: z.literal('matchResult'), match: matchIdSchema, result: matchResultSchema }),
  /** Voids the result of that run, and the later matches that its winner has played. */
  aboutTournament.extend({ type: z.literal('replayMatch'), runId: runIdSchema }),
  aboutTournament.extend({
    type: z.literal('dropEntrant'),
    entrant: entrantIndexSchema,
    dropped: z.boolean(),
  }),
]);
export type TournamentRequest = z.infer<typeof tournamentRequestSchema>;

/** The parts of an answer that only these requests get. */
export interface EventAnswer {
  /** For `history`: the latest first, and the rules that a new event would start with. */
  history?: { events: EventRecord[]; tournaments: Tournament[]; suggested: Omit<EventRules, 'name'> };
  /** For `podium`: each game's top three and how many results it has, the highest number, and the tournaments. */
  podium?: { leaders: Scores; counts: Record<string, number>; lastNumber: number; tournaments: Tournament[] };
  /** For `findResult`, when there is one. */
  found?: { game: string; id: string };
}
