// `tiltbox start` runs from two scripts, each with V8's compiled form beside it, which halves the time to load them.
// The launcher's is small, and starts the browser before it asks for the host's.
import { createRequire } from 'node:module';
import type * as Vm from 'node:vm';

// Importing one of Node's modules loads every optional part of it, and this does not.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync, statSync } = require('node:fs') as typeof import('node:fs');
const { fileURLToPath } = require('node:url') as typeof import('node:url');
const { Script } = require('node:vm') as typeof Vm;

/** Each is one function in plain ASCII, which takes `require`, `module` and `__filename`. */
export const SCRIPTS = { launcher: 'launcher.script.js', host: 'host.script.js' };
export const COMPILED_ENDING = '.compiled';

/** Whether these arguments are `start`, after nothing but the two options that every command has. */
export function isStartCommand([first, ...rest]: readonly string[]): boolean {
  return first === '--config' || first === '--data' ? isStartCommand(rest.slice(1)) : first === 'start';
}

export const besideThisFile = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** V8 trusts this file almost blindly, so its name ties it to this very script and this very Node. */
export function compiledPath(path: string): string {
  const { size, mtimeMs } = statSync(path);
  const node = `${process.version}-${process.arch}-${statSync(process.execPath).size}`;
  return `${path}-${size}-${Math.floor(mtimeMs)}-${node}${COMPILED_ENDING}`;
}

/** With no compiled form, or one that V8 turns down, the script is compiled as any other. */
export function readScript(filename: string): Vm.Script {
  const compiled = compiledPath(filename);
  const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
  return new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
}

function run(name: string, requireIn: (id: string) => unknown): unknown {
  const filename = besideThisFile(name);
  const module = { exports: {} };
  const script = readScript(filename).runInThisContext() as (...args: unknown[]) => void;
  script(requireIn, module, filename);
  return module.exports;
}

export function runLauncher(): void {
  let host: unknown;
  run(SCRIPTS.launcher, (id) => (id === SCRIPTS.host ? (host ??= run(id, require)) : require(id)));
}
