import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { whenStale } from './stale.ts';

const OUT = 'dist/web/ai';
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort=', '--enable', 'simd'];

async function compile(entry: string, output: string): Promise<void> {
  const asc = await import('assemblyscript/asc');
  const extraFlags = entry.replace(/\.ts$/, '.json');
  const config = existsSync(extraFlags) ? ['--config', extraFlags] : [];
  const { error, stderr } = await asc.main([entry, '-o', output, ...FLAGS, ...config]);
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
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
