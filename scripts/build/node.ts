import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { buildLibrariesApart, librariesApart } from './libraries-apart.ts';
import { noLanguageGuess } from './no-language-guess.ts';
import { whenStale } from './stale.ts';
import { buildStartScripts } from './start-scripts.ts';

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

/** One CommonJS file, beside the libraries that are kept apart. What import() names is still run only when asked for. */
export const oneScript: BuildOptions = {
  ...common,
  format: 'cjs',
  plugins: [librariesApart],
  // require() is the loader that Electron has always taught to look inside an asar, and the only one that a vm.Script has.
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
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
    mkdirSync('dist/node', { recursive: true });
    const modules: BuildOptions = { ...common, outdir: 'dist/node', format: 'esm' };
    await Promise.all([
      build({
        ...modules,
        entryPoints: { tiltbox: 'electron/cli/main.ts', compile: 'electron/cli/compile.ts' },
      }),
      build({
        ...modules,
        entryPoints: [{ in: 'electron/cli/all-commands.ts', out: 'all-commands' }, ...threadEntries()],
        splitting: true,
        banner: REQUIRE_BANNER,
        plugins: [librariesApart],
      }),
      buildStartScripts(oneScript, 'dist/node'),
      buildLibrariesApart(common, 'dist/node'),
    ]);
    execFileSync(process.execPath, ['dist/node/compile.js']);
    cpSync('electron/cli/game/template', 'dist/node/game-template', { recursive: true });
    chmodSync(CLI, 0o755);
  });
}
