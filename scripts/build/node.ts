import { chmodSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { noLanguageGuess } from './no-language-guess.ts';
import { whenStale } from './stale.ts';

/** Bundled CommonJS libraries call require() for Node's own modules. */
export const REQUIRE_BANNER = {
  js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
};

const CLI = 'dist/node/tiltbox.js';

export const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node18.20',
  logLevel: 'warning',
  plugins: [noLanguageGuess],
  // Its usual entry reads data files from beside itself, which a bundle does not have.
  alias: { 'css-tree': 'css-tree/dist/csstree.esm' },
  // Native modules stay unbundled; ws tries its two optional ones and does without.
  external: ['electron', 'koffi', 'serialport', '@serialport/*', 'bufferutil', 'utf-8-validate'],
};

/** Every `NAME.thread.ts` under electron/ becomes `dist/node/NAME.thread.js`, for `new Worker`. */
function threadEntries(): { in: string; out: string }[] {
  return readdirSync('electron', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.thread.ts'))
    .map((path) => ({ in: join('electron', path), out: basename(path, '.ts') }));
}

export function buildNode(): Promise<void> {
  const inputs = ['electron', 'apps', 'firmware-protocol'];
  return whenStale({ name: 'host', inputs, output: CLI }, async () => {
    rmSync('dist/node', { recursive: true, force: true });
    await build({
      ...common,
      entryPoints: [{ in: 'electron/cli/main.ts', out: 'tiltbox' }, ...threadEntries()],
      outdir: 'dist/node',
      format: 'esm',
      splitting: true,
      banner: REQUIRE_BANNER,
    });
    cpSync('electron/cli/game/template', 'dist/node/game-template', { recursive: true });
    chmodSync(CLI, 0o755);
  });
}
