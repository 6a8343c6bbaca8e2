import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Scores made while trying a game out stay away from the real data folder. */
const DATA = '.cache/dev-data';

export interface DevHost {
  url: URL;
  stop(): Promise<void>;
}

/** In a process of its own, which reads apps/index.ts afresh. A build that fails has said why. */
export async function buildParts(...parts: string[]): Promise<boolean> {
  const build = spawn(process.execPath, ['--import=tsx', 'scripts/build.ts', ...parts], { stdio: 'inherit' });
  const [status] = (await once(build, 'exit')) as [number | null];
  return status === 0;
}

export function startHost(flags: string[]): Promise<DevHost> {
  const args = ['dist/node/tiltbox.js', 'start', '--data', DATA, ...flags, '--shell', 'none'];
  const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(host, 'exit');
  async function stop(): Promise<void> {
    host.kill();
    await exited;
  }
  return new Promise((resolve, reject) => {
    createInterface(host.stdout).on('line', (line) => {
      if (line.startsWith('http://')) resolve({ url: new URL(line), stop });
      else console.log(line);
    });
    void exited.then(() => reject(new Error('The host did not start.')));
  });
}
