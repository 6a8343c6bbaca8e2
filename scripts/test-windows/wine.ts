// A Windows of our own: a Wine prefix with Node for Windows in it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { waitFor } from '../../e2e/rigs/wait.ts';
import { outputOf, run } from '../package/shell.ts';

export const WORK = resolve('.cache/windows');
const PREFIX = join(WORK, 'prefix');

/** Under Wine on a busy computer, npm start needs a minute to reach the menu. */
export const PATIENCE_MS = 180_000;

/** It has spaces and letters beyond ASCII, as many users' folders do. */
export const CLONE = "C:\\Zoë's Spiele für 学校\\tilt box";
export const NODE = 'C:\\Program Files\\nodejs\\node.exe';
export const HOME = `C:\\users\\${userInfo().username}`;
export const DATA = `${HOME}\\AppData\\Local\\tiltbox`;
/** COM10 leads to whatever pseudo-terminal is here. */
export const BOARD = join(WORK, 'com10');

/** Nothing else of this computer's environment gets in. */
export const WINE_ENV: NodeJS.ProcessEnv = {
  PATH: process.env.PATH,
  HOME: WORK,
  LANG: 'C.UTF-8',
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'winemenubuilder.exe,mscoree,mshtml=',
  WINEPATH: 'C:\\Program Files\\nodejs',
  // Electron is looked for here, and never downloaded.
  ELECTRON_OVERRIDE_DIST_PATH: 'C:\\electron',
};

export function onLinux(windowsPath: string): string {
  return join(PREFIX, 'drive_c', ...windowsPath.split('\\').slice(1));
}

export function writeOnWindows(windowsPath: string, content: string | Buffer): void {
  fs.mkdirSync(dirname(onLinux(windowsPath)), { recursive: true });
  fs.writeFileSync(onLinux(windowsPath), content);
}

export interface Program {
  /** Both streams, so far. */
  output(): string;
  waitForOutput(text: string, times?: number): Promise<void>;
  /** Ends it with no warning, as Task Manager does. */
  kill(): void;
  status: Promise<number | null>;
}

let programCount = 0;

/** Starts a program in the clone. Its output goes to a file, since Node under Wine cannot use a Linux pipe. */
export function start(words: string[], env: NodeJS.ProcessEnv = {}): Program {
  const log = join(WORK, `output-${programCount++}.log`);
  const descriptor = fs.openSync(log, 'w');
  const child = spawn('wine', words, {
    cwd: onLinux(CLONE),
    env: { ...WINE_ENV, ...env },
    stdio: ['ignore', descriptor, descriptor],
  });
  fs.closeSync(descriptor);
  const output = (): string => fs.readFileSync(log, 'utf8');
  return {
    output,
    waitForOutput: (text, times = 1) =>
      waitFor(`"${text}"`, () => output().split(text).length > times, PATIENCE_MS).catch((error: unknown) => {
        throw new Error(`${String(error)} It printed:\n${output()}`);
      }),
    kill: () => void child.kill('SIGKILL'),
    status: once(child, 'exit').then(() => child.exitCode),
  };
}

export const npmStart = (args: string[], env?: NodeJS.ProcessEnv): Program =>
  start(['cmd', '/c', 'npm', 'start', '--', ...args], env);

export const tiltbox = (args: string[], env?: NodeJS.ProcessEnv): Program =>
  start([NODE, 'dist\\node\\tiltbox.js', ...args], env);

/** Waits for it to end with that status, and gives what it printed. */
export async function finish(program: Program, status = 0): Promise<string> {
  assert.equal(await program.status, status, `It printed:\n${program.output()}`);
  return program.output();
}

/** Ends every program of this prefix, and no other. */
export function stopWine(): void {
  // It fails if there is none.
  for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], { env: WINE_ENV });
}

/** Leaves no program running, no browser installed, and none of Tiltbox's folders. */
export function resetWindows(): void {
  stopWine();
  const folders = [DATA, `${HOME}\\.local`, `${HOME}\\AppData\\Roaming\\tiltbox`, 'C:\\test', 'C:\\electron'];
  for (const folder of [...folders, 'C:\\Program Files (x86)\\Microsoft'])
    fs.rmSync(onLinux(folder), { recursive: true, force: true });
}

function fetchNode(): string {
  const folder = join(WORK, 'node');
  const what = ['--channel', 'conda-forge', '--platform', 'win-64', 'nodejs=22'];
  if (!fs.existsSync(join(folder, 'node.exe')))
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, ...what]);
  return folder;
}

/** esbuild and Vite get random numbers from a DLL that Wine 8 lacks. This one passes the call to an older DLL. */
function addRandomNumbers(): void {
  const dll = onLinux('C:\\windows\\system32\\bcryptprimitives.dll');
  if (fs.existsSync(dll)) return;
  const exports = join(WORK, 'bcryptprimitives.def');
  fs.writeFileSync(exports, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  run('x86_64-w64-mingw32-ld', ['--shared', '--entry=0', '-o', dll, exports]);
}

export async function prepareWine(reuse: boolean): Promise<void> {
  stopWine();
  if (reuse && !fs.existsSync(onLinux(CLONE))) throw new Error('There is no earlier run to reuse.');
  if (!reuse) {
    fs.rmSync(PREFIX, { recursive: true, force: true });
    fs.mkdirSync(onLinux(CLONE), { recursive: true });
    await finish(start(['winecfg', '/v', 'win10']));
    await finish(start(['reg', 'add', 'HKLM\\Software\\Wine\\Ports', '/v', 'COM10', '/d', BOARD, '/f']));
    fs.cpSync(fetchNode(), dirname(onLinux(NODE)), { recursive: true });
    addRandomNumbers();
    // Drive Z: is all of Linux, with its sh and its /sys.
    fs.rmSync(join(PREFIX, 'dosdevices/z:'));
  }
  const node = await finish(start([NODE, '--version']));
  console.log(`Node ${node.trim()} for Windows, on ${outputOf('wine', ['--version'], { env: WINE_ENV })}`);
}

/** Gives Windows one folder of this computer, as drive N:. */
export function shareFolder(folder: string): string {
  fs.symlinkSync(folder, join(PREFIX, 'dosdevices/n:'));
  return 'N:\\';
}
