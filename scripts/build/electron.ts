import { build } from 'esbuild';
import { common } from './node.ts';
import { whenStale } from './stale.ts';

/** Each is one CommonJS file: a sandboxed preload can be nothing else. */
export function buildElectron(): Promise<void> {
  const inputs = ['electron', 'apps', 'firmware-protocol'];
  return whenStale({ name: 'electron', inputs, output: 'dist/electron/main.cjs' }, async () => {
    const output = {
      ...common,
      outdir: 'dist/electron',
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
    } as const;
    await build({ ...output, entryPoints: ['electron/shells/preload.ts'] });
    await build({
      ...output,
      entryPoints: ['electron/shells/main.ts'],
      // require() is the loader that Electron has always taught to look inside an asar.
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': 'bundleUrl' },
      banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
    });
  });
}
