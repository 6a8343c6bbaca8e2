import type { StoreContext } from './context.ts';
import { readStored, type StoredFile, writeStored } from './stored-file.ts';

/** A value that only the kiosk changes: memory has it at once, and the disk follows. */
export interface KeptValue<Data> {
  get(): Data | undefined;
  set(data: Data, withinMs?: number): void;
  /** Reads the file, and mends it in the background if it needs that. Never rejects. */
  load(): Promise<void>;
}

export function keepValue<Data>(
  context: StoreContext,
  file: StoredFile<Data>,
  beforeWrite?: () => Promise<unknown>,
): KeptValue<Data> {
  const part = file.paths.join();
  let value: Data | undefined;
  const saver = context.addSaver(part, async () => {
    const data = value;
    await beforeWrite?.();
    await writeStored(file, await readStored(file), data, context.onRepair);
  });
  return {
    get: () => value,
    set(data, withinMs = 0) {
      value = data;
      saver.within(withinMs);
    },
    async load() {
      try {
        const found = await readStored(file);
        value = found.data;
        if (found.needsRepair) void saver.now();
      } catch (error) {
        context.report(part, error);
      }
    },
  };
}
