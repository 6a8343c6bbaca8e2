// What the page can ask about dropped-in games.
import * as z from 'zod';
import type { StickGame } from './dropped-games.ts';
import { fitsQuota, type StoredItems } from './game-storage.ts';
import { gameIdSchema, ticketed } from './scores.ts';

const aboutGame = ticketed.extend({ game: gameIdSchema });

export const storedItemsSchema = z
  .array(z.tuple([z.string(), z.string()]))
  .refine(fitsQuota, 'it is past the quota');

export const gameStorageRequestSchema = z.discriminatedUnion('type', [
  aboutGame.extend({ type: z.literal('loadGameStorage') }),
  /** Replaces the whole of the game's localStorage. */
  aboutGame.extend({ type: z.literal('storeGameStorage'), items: storedItemsSchema }),
]);

export const gameRequestSchema = z.discriminatedUnion('type', [
  /** Deletes a folder or zip from `games` in the data folder. Its scores and its storage stay. */
  ticketed.extend({ type: z.literal('removeGame'), name: z.string().max(300) }),
  ticketed.extend({ type: z.literal('listStickGames') }),
  /** Copies one that was listed into the data folder. */
  ticketed.extend({ type: z.literal('copyStickGame'), path: z.string().max(600) }),
  /** Asked while a dropped-in game runs, since a page cannot see how much memory another process takes. */
  ticketed.extend({ type: z.literal('freeMemory') }),
]);
export type GameRequest = z.infer<typeof gameRequestSchema>;

export interface GameAnswer {
  /** For `loadGameStorage`. */
  items?: StoredItems;
  /** For `listStickGames`. */
  stickGames?: StickGame[];
  /** For `freeMemory`, where the system says. */
  freeMebibytes?: number;
}
