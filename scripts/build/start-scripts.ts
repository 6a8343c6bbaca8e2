// Builds the two scripts that `tiltbox start` runs from. electron/cli/start-scripts.ts loads them.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { SCRIPTS } from '../../electron/cli/start-scripts.ts';

/** What the launcher asks for with import(), and finds in the host's script. */
const HOST_MODULES = [
  './electron/shells/serve.ts',
  './electron/config/load.ts',
  './electron/storage/settings-store.ts',
  './electron/storage/failures.ts',
];

const hostApart: Plugin = {
  name: 'host-apart',
  setup(bundler) {
    const paths = HOST_MODULES.map((path) => resolve(path));
    bundler.onResolve({ filter: /\.ts$/ }, ({ path, resolveDir }) =>
      paths.includes(resolve(resolveDir, path)) ? { path: SCRIPTS.host, external: true } : undefined,
    );
  },
};

/** One character outside ASCII, even in a comment, would double the memory that the whole text takes. */
const inAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function buildScript(path: string, options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({ ...options, write: false });
  writeFileSync(path, `(function (require, module, __filename) {${inAscii(outputFiles[0]?.text ?? '')}})`);
}

export async function buildStartScripts(options: BuildOptions, folder: string): Promise<void> {
  const contents = HOST_MODULES.map((path) => `export * from '${path}';`).join('\n');
  await Promise.all([
    buildScript(join(folder, SCRIPTS.host), { ...options, stdin: { contents, resolveDir: '.' } }),
    buildScript(join(folder, SCRIPTS.launcher), {
      ...options,
      entryPoints: ['electron/cli/start-only.ts'],
      plugins: [hostApart],
    }),
  ]);
}
