import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { whenStale } from './stale.ts';

const OUT = 'dist/web/ai';
const COMPILER = 'node_modules/assemblyscript/bin/asc.js';
/** The compiler is WebAssembly, and optimising it takes longer than its whole job. It would restart itself for source maps. */
const NODE_FLAGS = ['--liftoff-only', '--enable-source-maps'];
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort=', '--enable', 'simd'];

/** In a process of its own, because tsx needs over 1 GB to load the compiler, and a Pi may not have that. */
async function compile(entry: string, output: string): Promise<void> {
  const extraFlags = entry.replace(/\.ts$/, '.json');
  const config = existsSync(extraFlags) ? ['--config', extraFlags] : [];
  const args = [COMPILER, entry, '-o', output, ...FLAGS, ...config];
  await promisify(execFile)(process.execPath, [...NODE_FLAGS, ...args]);
}

/** In each game's `kernel/`, compiles `NAME.kernel.ts` to `NAME.wasm` and copies `*.bin` data beside it. */
export async function buildKernels(): Promise<void> {
  mkdirSync(OUT, { recursive: true });
  const folders = readdirSync('apps').map((game) => join('apps', game, 'kernel'));
  for (const folder of folders.filter((path) => existsSync(path))) {
    for (const file of readdirSync(folder)) {
      const source = join(folder, file);
      if (file.endsWith('.bin')) copyFileSync(source, join(OUT, file));
      if (!file.endsWith('.kernel.ts')) continue;
      const name = `${basename(file, '.kernel.ts')}.wasm`;
      const output = join(OUT, name);
      await whenStale({ name, inputs: [folder], output }, () => compile(source, output));
    }
  }
}
