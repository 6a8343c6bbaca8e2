import type { StoreContext } from './context.ts';
import { readStored, type StoredFile, writeStored } from './stored-file.ts';

/** A value that only the kiosk changes: memory has it at once, and the disk follows. */
export interface ValueStore<Data> {
  get(): Data | undefined;
  /** Resolves to whether it is on disk. */
  set(data: Data): Promise<boolean>;
  /** Reads the file, and mends it in the background. Resolves to false if there is one but it cannot be read. */
  load(): Promise<boolean>;
}

export function openValueStore<Data>(context: StoreContext, file: StoredFile<Data>): ValueStore<Data> {
  const part = file.paths.join();
  let value: Data | undefined;
  const saver = context.addSaver(part, async () => {
    await writeStored(file, value === undefined ? undefined : { data: value }, context.onRepair);
  });
  return {
    get: () => value,
    set(data) {
      value = data;
      return saver.soon();
    },
    async load() {
      try {
        const found = await readStored(file);
        value = found.data;
        if (found.needsRepair) void saver.now();
        return value !== undefined || !found.needsRepair;
      } catch (error) {
        context.report(part, error);
        return false;
      }
    },
  };
}
