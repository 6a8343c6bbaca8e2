import { cpSync, rmSync } from 'node:fs';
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
    const vite = await import('vite');
    await vite.build({ configFile: 'vite.config.ts' });
  });
}
