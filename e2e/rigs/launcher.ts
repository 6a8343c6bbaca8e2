import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CLI } from './shell.ts';
import { waitFor } from './wait.ts';

export interface Launched {
  /** Both streams, so far. */
  output(): string;
  waitForOutput(text: string, times?: number): Promise<void>;
  kill(signal: NodeJS.Signals): void;
  status: Promise<number | null>;
}

/** A scratch folder in which to run the built `tiltbox start`, with no display and no Electron unless given them. */
export interface Workbench {
  path(name: string): string;
  /** Writes a shell script and returns its path. Each run of it adds its process id to `pids(name)`. */
  program(name: string, script: string): string;
  pids(name: string): number[];
  start(args: string[], env?: NodeJS.ProcessEnv): Launched;
  close(): Promise<void>;
}

export function isRunning(pid: number): boolean {
  try {
    // A zombie has ended, though nobody may ever collect it.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export function openWorkbench(command = CLI): Workbench {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-start-'));
  const path = (name: string): string => join(folder, name);
  const started: Launched[] = [];
  writeFileSync(path('tiltbox.toml'), '[serial]\nscan = false\n');

  function start(args: string[], env = {}): Launched {
    const flags = ['--config', path('tiltbox.toml'), '--data', path('data')];
    const bare = {
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
      TILTBOX_POWER_OFF_SOCKET: '',
      ELECTRON_OVERRIDE_DIST_PATH: folder,
    };
    const child = spawn(process.execPath, [command, 'start', ...flags, ...args], {
      env: { ...process.env, ...bare, ...env },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (bytes) => (output += String(bytes)));
    const launched: Launched = {
      output: () => output,
      waitForOutput: (text, times = 1) =>
        waitFor(`"${text}"`, () => output.split(text).length > times).catch((error: unknown) => {
          throw new Error(`${String(error)} It printed:\n${output}`);
        }),
      kill: (signal) => void child.kill(signal),
      status: once(child, 'close').then(() => child.exitCode),
    };
    started.push(launched);
    return launched;
  }

  return {
    path,
    start,
    program(name, script) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(`${name}.pids`), '');
      writeFileSync(path(name), `#!/bin/sh\necho $$ >>"$0.pids"\n${script}\n`, { mode: 0o755 });
      return path(name);
    },
    pids: (name) =>
      readFileSync(path(`${name}.pids`), 'utf8')
        .split('\n')
        .filter(Boolean)
        .map(Number),
    async close() {
      for (const launched of started) launched.kill('SIGTERM');
      await Promise.all(started.map(({ status }) => status));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
