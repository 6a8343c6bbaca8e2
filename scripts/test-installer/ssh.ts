import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../e2e/rigs/free-port.ts';
import { run } from '../package/shell.ts';
import { USER } from './blank-card.ts';

/** By the question's own words. A function may do some work before it answers. */
export type Answers = Record<string, string | (() => Promise<string>)>;

export interface Ssh {
  /** On loopback. QEMU passes it on to the guest. */
  port: number;
  publicKey: string;
  isUp(): boolean;
  /** Runs a command with no terminal, and returns what it printed. Throws if it fails. */
  pipe(command: string, input?: Buffer): Buffer;
  /** Runs a command on a terminal and shows it. Rejects unless it asks exactly these questions. */
  type(command: string, answers?: Answers): Promise<{ status: number; output: string }>;
}

/** Makes a key in `folder`, for logging in to the guest as its ordinary user. */
export async function createSsh(folder: string): Promise<Ssh> {
  const key = join(folder, 'key');
  run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', USER, '-f', key]);
  const port = await freePort();
  const options = [
    ...['BatchMode=yes', 'IdentitiesOnly=yes', 'LogLevel=error', 'ConnectTimeout=120'],
    ...['StrictHostKeyChecking=accept-new', `UserKnownHostsFile=${join(folder, 'known_hosts')}`],
  ].flatMap((option) => ['-o', option]);
  const login = ['-F', 'none', ...options, '-i', key, '-p', String(port), `${USER}@127.0.0.1`];

  return {
    port,
    publicKey: readFileSync(`${key}.pub`, 'utf8').trim(),
    isUp: () => spawnSync('ssh', ['-o', 'ConnectTimeout=15', ...login, 'true']).status === 0,
    pipe: (command, input) => execFileSync('ssh', [...login, command], { input, maxBuffer: 1 << 30 }),
    async type(command, answers = {}) {
      console.error(`${USER}@tiltbox:~ $ ${command}`);
      const child = spawn('ssh', ['-tt', ...login, command], { stdio: ['pipe', 'pipe', 'inherit'] });
      const closed = once(child, 'close');
      const unasked = new Map(Object.entries(answers));
      let output = '';
      try {
        for await (const chunk of child.stdout) {
          process.stderr.write(chunk as Buffer);
          output += String(chunk);
          const question = /([A-Z][^\n]*\?) \[(y\/N|Y\/n)\] $/.exec(output.slice(-200))?.[1];
          if (!question) continue;
          const answer = unasked.get(question);
          if (answer === undefined) throw new Error(`"${command}" should not ask: ${question}`);
          unasked.delete(question);
          child.stdin.write(`${typeof answer === 'string' ? answer : await answer()}\n`);
        }
        const [status] = (await closed) as [number];
        if (unasked.size > 0) throw new Error(`"${command}" never asked: ${[...unasked.keys()].join(' ')}`);
        return { status, output };
      } finally {
        child.kill();
      }
    },
  };
}
