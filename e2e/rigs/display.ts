import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Display {
  /** For `DISPLAY`. */
  name: string;
  stop(): void;
}

export async function startDisplay({ width, height }: { width: number; height: number }): Promise<Display> {
  const screen = ['-screen', '0', `${width}x${height}x24`];
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = (await once(xvfb.stdout, 'data')) as [Buffer];
  return { name: `:${String(number).trim()}`, stop: () => void xvfb.kill() };
}
