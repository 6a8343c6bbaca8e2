import type { Text } from '../../apps/kit/text.ts';
import type { Saver } from './saver.ts';
import type { RepairListener } from './stored-file.ts';

/** What the parts of the kiosk's store share. */
export interface StoreContext {
  folder: string;
  now(): Date;
  onRepair: RepairListener;
  setNotice(id: string, text: Text | null): void;
  /** Keeps a notice up about this part until it reports again with no error. */
  report(part: string, error?: unknown): void;
  /** A saver that the store retries when it fails, and flushes before the power goes. */
  addSaver(part: string, write: () => Promise<void>): Saver;
}
