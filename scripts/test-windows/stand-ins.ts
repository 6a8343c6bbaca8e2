// No Edge or Electron for Windows is at hand. Copies of node.exe take their places, and Linux's Chromium draws.
import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve, win32 } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { build, type Plugin } from 'esbuild';
import { waitFor } from '../../e2e/rigs/wait.ts';
import { platformSwitches } from '../../electron/shells/child.ts';
import { findChromium } from '../../electron/shells/find.ts';
import { CLONE, NODE, onLinux, writeOnWindows } from './wine.ts';

const OFFLINE = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-background-networking',
];

const remoteBrowser: Plugin = {
  name: 'remote-browser',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/browser\.ts$/ }, () => ({
      path: resolve('scripts/test-windows/remote-browser.ts'),
    })),
};

/** Installs a program that runs `entry`. Gives the NODE_OPTIONS that make it so, which any other node.exe ignores. */
async function install(program: string, entry: string): Promise<string> {
  writeOnWindows(program, readFileSync(onLinux(NODE)));
  const folder = `${CLONE}\\.cache\\stand-in`;
  const options = { bundle: true, platform: 'node', format: 'esm', packages: 'external' } as const;
  await build({
    ...options,
    entryPoints: [entry],
    outfile: onLinux(`${folder}\\main.js`),
    plugins: [remoteBrowser],
  });
  // Waiting for ever keeps Node from running its first argument.
  writeOnWindows(
    `${folder}\\preload.js`,
    `if (process.execPath.endsWith('${win32.basename(program)}')) {
      process.argv.splice(1, 0, 'stand-in');
      await import('./main.js');
      await new Promise(() => setInterval(() => {}, 1000));
    }`,
  );
  return `--import=file:///C:${pathToFileURL(`${folder}\\preload.js`.slice(2).replaceAll('\\', '/')).pathname}`;
}

interface Drawing {
  process: ChildProcess;
  debuggingPort(): Promise<string>;
  stop(): Promise<void>;
}

function startChromium(args: string[]): Drawing {
  const path = findChromium();
  assert(path, 'Chromium is not installed.');
  const profile = mkdtempSync(join(tmpdir(), 'tiltbox-stand-in-'));
  const own = ['--headless', '--disable-gpu', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const child = spawn(path, [...args, ...own, ...OFFLINE, ...platformSwitches()], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  for (const pipe of child.stdio) pipe?.on('error', () => undefined);
  const exited = once(child, 'exit');
  const portFile = join(profile, 'DevToolsActivePort');
  return {
    process: child,
    async debuggingPort() {
      await waitFor('Chromium', () => existsSync(portFile) && readFileSync(portFile, 'utf8').includes('\n'));
      return String(parseInt(readFileSync(portFile, 'utf8')));
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

export interface StandIn {
  /** For the launcher. */
  env: NodeJS.ProcessEnv;
  close(): Promise<void>;
}

export interface EdgeWindow {
  args: string[];
  isRunning(): boolean;
  page(): Promise<Page>;
}

export async function installEdge(): Promise<StandIn & { windows: EdgeWindow[] }> {
  const program = 'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe';
  const NODE_OPTIONS = await install(program, 'scripts/test-windows/edge-stand-in.ts');
  const windows: EdgeWindow[] = [];
  const drawings: Drawing[] = [];

  function openWindow(socket: Socket, args: string[]): Writable {
    const drawing = startChromium(args.filter((word) => !word.startsWith('--user-data-dir')));
    drawings.push(drawing);
    (drawing.process.stdio[4] as Readable).pipe(socket, { end: false });
    socket.on('close', () => void drawing.stop());
    windows.push({
      args,
      isRunning: () => !socket.destroyed,
      async page() {
        const browser = await chromium.connectOverCDP(`http://127.0.0.1:${await drawing.debuggingPort()}`);
        const page = browser.contexts()[0]?.pages()[0];
        assert(page, 'The window has no page.');
        return page;
      },
    });
    return drawing.process.stdio[3] as Writable;
  }

  const server = createServer((socket) => {
    let firstLine = '';
    let commands: Writable | undefined;
    socket.on('error', () => undefined);
    socket.setEncoding('utf8').on('data', (text: string) => {
      if (commands) return void commands.write(text);
      const [args = '', rest] = (firstLine += text).split('\n');
      if (rest !== undefined) (commands = openWindow(socket, JSON.parse(args) as string[])).write(rest);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    windows,
    env: { NODE_OPTIONS, STAND_IN_PORT: String((server.address() as AddressInfo).port) },
    async close() {
      server.close();
      await Promise.all(drawings.map((drawing) => drawing.stop()));
    },
  };
}

export async function installElectron(): Promise<StandIn> {
  const NODE_OPTIONS = await install('C:\\electron\\electron.exe', 'e2e/rigs/stand-in/electron.ts');
  const drawing = startChromium(['about:blank']);
  return { env: { NODE_OPTIONS, STAND_IN_PORT: await drawing.debuggingPort() }, close: drawing.stop };
}
