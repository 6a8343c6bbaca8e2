// What the page can ask about results and backups. Each request may arrive twice, after a reconnection.
import * as z from 'zod';
import type { Text } from '../../apps/kit/text.ts';
import { runIdSchema, ticketed } from './scores.ts';

const destinationSchema = z.enum(['stick', 'boot']);
export type Destination = z.infer<typeof destinationSchema>;

/** `replaced` is what earlier restores have set aside in the data folder. */
const sourceSchema = z.enum([...destinationSchema.options, 'replaced']);
export type BackupSource = z.infer<typeof sourceSchema>;

export const stickRequestSchema = z.discriminatedUnion('type', [
  /** Asks which places this computer has. */
  ticketed.extend({ type: z.literal('backupSources') }),
  /** The page makes up the id. The same one again saves nothing more. */
  ticketed.extend({ type: z.literal('saveResults'), id: runIdSchema, to: destinationSchema }),
  ticketed.extend({ type: z.literal('saveBackup'), id: runIdSchema, to: destinationSchema }),
  ticketed.extend({ type: z.literal('listBackups'), from: sourceSchema }),
  /** Reads and checks the whole of one that was listed, and changes nothing. */
  ticketed.extend({ type: z.literal('checkBackup'), from: sourceSchema, name: z.string().max(300) }),
  /** Restores the backup that was checked last, by the id of that check. */
  ticketed.extend({ type: z.literal('restoreBackup'), id: runIdSchema }),
]);
export type StickRequest = z.infer<typeof stickRequestSchema>;

const count = z.int().min(0);
export const backupSummarySchema = z.object({
  /** ISO 8601, in UTC, by the clock of the box that made it. */
  made: z.iso.datetime(),
  scores: count,
  events: count,
  tournaments: count,
  /** Levels, skins and the like. */
  ownFiles: count,
  hasConfig: z.boolean(),
});
export type BackupSummary = z.infer<typeof backupSummarySchema>;

/** What the operator may do with the stick now. A desktop has mounted it, and so must `eject` it. */
export type StickState = 'safe' | 'eject';

export interface StickAnswer {
  /** Given whenever a stick was used and let go of, after a refusal too. */
  stick?: StickState;
  /** For `backupSources`. */
  sources?: BackupSource[];
  /** For a save: the path, from the top of the stick or the boot partition. */
  savedAs?: string;
  /** What a save lacks, though it worked. */
  caveat?: Text;
  /** For `listBackups`: the latest first. */
  backups?: string[];
  /** For `checkBackup`. */
  checked?: BackupSummary & { id: string };
}
