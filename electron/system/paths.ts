import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package, whether this code runs from source or from a bundle. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...parts);
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}

/** A built kernel (`NAME.wasm`) or its data (`NAME.bin`): the very file that the page loads. */
export function aiFilePath(name: string): string {
  return packagePath('dist/web/ai', name);
}

/** The bundle of `NAME.thread.ts`, for `new Worker`. */
export function threadPath(name: string): string {
  return packagePath('dist/node', `${name}.thread.js`);
}

interface Homes {
  data: string;
  config: string;
}

function linuxHomes(): Homes {
  return { data: join(homedir(), '.local/share'), config: join(homedir(), '.config') };
}

/** Where this system expects a program to keep its files. */
function usualHomes(): Homes {
  if (process.platform === 'win32') {
    // Scores stay on this computer: a roaming profile would overwrite one computer's with another's.
    return {
      data: process.env.LOCALAPPDATA || join(homedir(), 'AppData/Local'),
      config: process.env.APPDATA || join(homedir(), 'AppData/Roaming'),
    };
  }
  if (process.platform !== 'darwin') return linuxHomes();
  const support = join(homedir(), 'Library/Application Support');
  return { data: support, config: support };
}

/** Earlier versions used Linux's folders on every system, so whatever is there stays in use. */
function defaultPath(kind: keyof Homes, xdgHome: string | undefined, name: string): string {
  if (xdgHome) return join(xdgHome, name);
  const earlier = join(linuxHomes()[kind], name);
  return existsSync(earlier) ? earlier : join(usualHomes()[kind], name);
}

export function defaultDataDir(): string {
  return defaultPath('data', process.env.XDG_DATA_HOME, 'tiltbox');
}

export function defaultConfigFile(): string {
  return defaultPath('config', process.env.XDG_CONFIG_HOME, 'tiltbox/tiltbox.toml');
}
