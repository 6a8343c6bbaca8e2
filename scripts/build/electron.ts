import { build } from 'esbuild';
import { buildLibrariesApart } from './libraries-apart.ts';
import { common, oneScript } from './node.ts';
import { whenStale } from './stale.ts';

const OUT = 'dist/electron';

/** Each is one CommonJS file: a sandboxed preload can be nothing else. */
export function buildElectron(): Promise<void> {
  const inputs = ['electron', 'apps', 'firmware-protocol'];
  return whenStale({ name: 'electron', inputs, output: `${OUT}/main.cjs` }, async () => {
    await Promise.all([
      build({
        ...common,
        format: 'cjs',
        entryPoints: ['electron/shells/preload.ts'],
        outfile: `${OUT}/preload.cjs`,
      }),
      build({ ...oneScript, entryPoints: ['electron/shells/main.ts'], outfile: `${OUT}/main.cjs` }),
      buildLibrariesApart(common, OUT),
    ]);
  });
}
