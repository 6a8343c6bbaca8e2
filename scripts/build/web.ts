import { rmSync } from 'node:fs';
import { whenStale } from './stale.ts';

export function buildWeb(): Promise<void> {
  const inputs = ['renderer', 'apps', 'firmware-protocol', 'electron', 'vite.config.ts'];
  return whenStale({ name: 'page', inputs, output: 'dist/web/index.html' }, async () => {
    rmSync('dist/web/assets', { recursive: true, force: true });
    const vite = await import('vite');
    await vite.build({ configFile: 'vite.config.ts' });
  });
}
