import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { waitFor } from './wait.ts';

/** The controller's end of a pseudo-terminal. The kiosk opens `path`. */
export interface Pty {
  path: string;
  write(bytes: string | Uint8Array): void;
  /** What the host has sent so far. */
  received(): string;
  onData(listener: (bytes: Buffer) => void): void;
  unplug(): Promise<void>;
}

export async function plugIn(path: string): Promise<Pty> {
  const socat = spawn('socat', [`PTY,link=${path},rawer`, 'STDIO'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(socat, 'exit');
  let received = '';
  socat.stdout.on('data', (bytes: Buffer) => (received += bytes.toString('latin1')));
  socat.stdin.on('error', () => undefined); // Writing after an unplug is no failure.
  await waitFor(`socat to make ${path}`, () => existsSync(path));
  return {
    path,
    write: (bytes) => void socat.stdin.write(bytes),
    received: () => received,
    onData: (listener) => void socat.stdout.on('data', listener),
    async unplug() {
      socat.kill();
      await exited;
    },
  };
}
