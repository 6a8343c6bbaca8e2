// What the page can ask about the date, the time and the zone.
import * as z from 'zod';
import { ticketed } from './scores.ts';

/** Where the time came from. An ordinary `computer` is taken to know it. */
export type ClockSource = 'computer' | 'network' | 'operator' | 'chip' | 'unknown';

/** As a clock on the wall shows it, in the box's zone. January is 1. */
const wallTimeSchema = z.object({
  year: z.int().min(2020).max(2099),
  month: z.int().min(1).max(12),
  day: z.int().min(1).max(31),
  hour: z.int().min(0).max(23),
  minute: z.int().min(0).max(59),
});
export type WallTime = z.infer<typeof wallTimeSchema>;

export const clockRequestSchema = z.discriminatedUnion('type', [
  ticketed.extend({ type: z.literal('clock') }),
  /** A `revision` works once, so a request that is sent again later cannot turn the clock back. */
  ticketed.extend({ type: z.literal('setTime'), revision: z.string().max(64), time: wallTimeSchema }),
  ticketed.extend({ type: z.literal('setZone'), zone: z.string().regex(/^[A-Z][\w/+-]{1,63}$/) }),
]);
export type ClockRequest = z.infer<typeof clockRequestSchema>;

export interface ClockState {
  source: ClockSource;
  /** False anywhere but on an installed box. */
  canSet: boolean;
  /** Such as `Europe/Berlin`. */
  zone: string;
  zones: string[];
  revision: string;
}
