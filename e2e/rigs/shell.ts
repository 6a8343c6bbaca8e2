import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Browser, Page } from '@playwright/test';
import { packagePath } from '../../electron/system/paths.ts';

export const CLI = packagePath('dist/node/tiltbox.js');

export interface ShellOptions {
  configFile: string;
  dataDir: string;
  serialPorts: string[];
  env: Record<string, string>;
  touch?: boolean;
  size: { width: number; height: number };
}

/** A running host, and a page that has yet to load `url`. */
export interface OpenShell {
  page: Page;
  url: string;
  hostPid: number;
  /** The host gets no warning if `signal` is SIGKILL. */
  close(signal: NodeJS.Signals): Promise<void>;
}

export type Shell = (options: ShellOptions) => Promise<OpenShell>;

/** The built command line as the host, and a fresh page of this browser. */
export function chromiumShell(browser: Browser, command = CLI): Shell {
  return async ({ configFile, dataDir, serialPorts, env, size, touch }) => {
    const flags = [
      '--config',
      configFile,
      '--data',
      dataDir,
      ...serialPorts.flatMap((port) => ['--serial', port]),
    ];
    const host = spawn(process.execPath, [command, 'start', '--shell', 'none', '--port', '0', ...flags], {
      env: { ...process.env, ...env },
    });
    const exited = once(host, 'exit');
    let log = '';
    host.stderr.on('data', (bytes: Buffer) => (log += bytes.toString()));
    const printedUrl = new Promise<string>((resolve, reject) => {
      createInterface(host.stdout).on('line', (line) => line.startsWith('http') && resolve(line));
      void exited.then(() => reject(new Error(`The host ended before it printed its address:\n${log}`)));
    });
    const [page, url] = await Promise.all([browser.newPage({ viewport: size, hasTouch: touch }), printedUrl]);
    return {
      page,
      url,
      hostPid: host.pid ?? 0,
      async close(signal) {
        host.kill(signal);
        await Promise.all([exited, page.context().close()]);
      },
    };
  };
}
