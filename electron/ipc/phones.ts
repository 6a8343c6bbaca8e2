// What the host and the page tell each other about phones.
import * as z from 'zod';
import { type PlayerNumber, PLAYERS } from '../../firmware-protocol/action.ts';
import type { Text } from '../../apps/kit/text.ts';
import { PHONE_CONTROLS } from './phone-wire.ts';

export interface PhoneStatus {
  /** Counts the phones as they join. The phone shows it, so that the operator can tell whose it is. */
  number: number;
  /** Left out while it waits. */
  player?: PlayerNumber;
  isAway: boolean;
}

export type HotspotStatus =
  | { state: 'unavailable' | 'off' | 'changing' }
  | { state: 'on'; name: string; password: string }
  | { state: 'failed'; problem: Text };

export interface PhonesState {
  /** Left out until the box has a network to listen on. */
  addresses?: { join: string; boards: string };
  /** Why it does not listen. */
  problem?: Text;
  /** Those with a seat, and then the queue in order. */
  phones: PhoneStatus[];
  hotspot: HotspotStatus;
  /** True if the config or `--phones` switches phones on at every start. */
  isOnAtStart: boolean;
}

const player = z.literal(PLAYERS);
const label = z.string().max(200);

/** What the page has phones show. */
const screenSchema = z.object({
  language: z.string().regex(/^[a-zA-Z\d-]{2,20}$/),
  pad: z.object({
    title: label,
    tilt: z.enum(['none', 'sideways', 'both']),
    controls: z.array(z.object({ control: z.enum(PHONE_CONTROLS), label })).max(PHONE_CONTROLS.length),
    asksInitials: z.boolean(),
    refused: label.optional(),
    levelCount: z.int(),
  }),
  /** For each of the four players. */
  pauses: z.array(z.enum(['operator', 'box', 'turn']).nullable()).length(PLAYERS.length),
  /** Between an event's turns the seats are the head of the queue, so phones move up into an empty one. */
  movesUp: z.boolean(),
});
export type PhoneScreen = z.infer<typeof screenSchema>;

/** What the operator asks for. */
export const phoneOrderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('switch'), on: z.boolean() }),
  z.object({ kind: z.literal('renew') }),
  z.object({ kind: z.literal('remove'), number: z.int() }),
  z.object({ kind: z.literal('hotspot'), on: z.boolean() }),
]);
export type PhoneOrder = z.infer<typeof phoneOrderSchema>;

/** What the page passes on as play goes. */
export const phoneNewsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('screen'), screen: screenSchema }),
  z.object({ kind: z.literal('buzz'), player, ms: z.int().min(1).max(1000) }),
  /** These have had their turn, and go to the back of the queue. */
  z.object({ kind: z.literal('turnOver'), players: z.array(player).max(PLAYERS.length) }),
]);
export type PhoneNews = z.infer<typeof phoneNewsSchema>;
