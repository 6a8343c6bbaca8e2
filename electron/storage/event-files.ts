// Where events and tournaments lie in the data folder.
import { join } from 'node:path';
import * as z from 'zod';
import { eventRulesSchema, eventSchema } from '../ipc/event.ts';
import { type Tournament, tournamentSchema } from '../ipc/tournament.ts';
import { copiesOf, type StoredFile } from './stored-file.ts';

const MAX_BYTES = 16 * 1024 * 1024;

const configuredSchema = eventRulesSchema.partial();
/** What the config file's `[event]` says. */
export type ConfiguredEvent = z.infer<typeof configuredSchema>;

const eventListSchema = z.object({
  /** The latest first. At most one has not ended. */
  events: z.array(eventSchema),
  /** By event id: the highest number given out that may be on no board, so that it is not given twice. */
  lastNumbers: z.record(z.string(), z.int().min(0)),
  /** What the config file said when it was last read, and the id of the event that its name stands for. */
  configured: configuredSchema.extend({ id: z.string().optional() }),
});
export type EventList = z.infer<typeof eventListSchema>;

export const NO_EVENTS: EventList = { events: [], lastNumbers: {}, configured: {} };

export function eventListFile(folder: string): StoredFile<EventList> {
  return { paths: copiesOf(folder, 'events', 2), schema: eventListSchema, maxBytes: MAX_BYTES };
}

/** The latest first. */
export function tournamentsFile(folder: string): StoredFile<Tournament[]> {
  return {
    paths: copiesOf(folder, 'tournaments', 2),
    schema: z.array(tournamentSchema),
    maxBytes: MAX_BYTES,
  };
}

export function eventsFolder(folder: string): string {
  return join(folder, 'events');
}

/** It holds the event's boards, in the same files as the data folder holds the everyday ones. */
export function eventFolder(folder: string, id: string): string {
  return join(eventsFolder(folder), id);
}
