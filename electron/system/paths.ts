import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package, whether this code runs from source or from a bundle. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...parts);
}

/** A built kernel (`NAME.wasm`) or its data (`NAME.bin`): the very file that the page loads. */
export function aiFilePath(name: string): string {
  return packagePath('dist/web/ai', name);
}

/** The bundle of `NAME.thread.ts`, for `new Worker`. */
export function threadPath(name: string): string {
  return packagePath('dist/node', `${name}.thread.js`);
}

export function defaultDataDir(): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'tiltbox');
}

export function defaultConfigFile(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'tiltbox/tiltbox.toml');
}
