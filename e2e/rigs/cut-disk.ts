// The real disk, with a plug that can be pulled.
import type * as files from 'node:fs/promises';

type Files = typeof files;

/** It takes `stepsLeft` more changes, and then none, as if the power had gone. */
export const disk = { stepsLeft: Infinity, attempts: 0 };

function step(): void {
  disk.attempts++;
  if (disk.stepsLeft-- <= 0) throw Object.assign(new Error('off'), { code: 'EROFS' });
}

/** What `vi.mock` puts in the place of `node:fs/promises`. */
export function withPlug(real: Files): Files {
  return {
    ...real,
    async open(path, flags) {
      if (flags !== 'r') step();
      const handle = await real.open(path, flags);
      const write = handle.writeFile.bind(handle);
      return Object.assign(handle, {
        sync: () => Promise.resolve(),
        // In two steps, so that a cut can leave half of it.
        async writeFile(content: string | Buffer) {
          const half = Math.floor(content.length / 2);
          for (const part of [content.slice(0, half), content.slice(half)]) {
            step();
            await write(part);
          }
        },
      });
    },
    async rename(from, to) {
      step();
      await real.rename(from, to);
    },
    async rm(path, options) {
      step();
      await real.rm(path, options);
    },
  };
}
