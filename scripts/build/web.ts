import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildLanguages } from './languages.ts';
import { whenStale } from './stale.ts';

/** Their licence asks to be passed on with them. */
const FONTS = ['fredoka', 'lilita-one', 'm-plus-rounded-1c'];

export function buildWeb(): Promise<void> {
  const inputs = ['renderer', 'apps', 'firmware-protocol', 'electron', 'vite.config.ts'];
  return whenStale({ name: 'page', inputs, output: 'dist/web/index.html' }, async () => {
    rmSync('dist/web/assets', { recursive: true, force: true });
    buildLanguages();
    for (const font of FONTS)
      cpSync(`node_modules/@fontsource/${font}/LICENSE`, `dist/web/licences/${font}.txt`);
    cpSync('node_modules/fake-indexeddb/LICENSE', 'dist/web/licences/fake-indexeddb.txt');
    // A plain script in one piece, since it must run before a dropped-in game's first.
    await build({
      entryPoints: ['renderer/frame/main.ts'],
      outfile: 'dist/web/game-frame.js',
      bundle: true,
      minify: true,
      target: 'es2022',
    });
    const vite = await import('vite');
    await vite.build({ configFile: 'vite.config.ts' });
  });
}
