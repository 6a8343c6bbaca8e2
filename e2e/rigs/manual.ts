// Reads the steps of a page of the manual, so that a test does what the page says.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor } from './wait.ts';

export interface Step {
  text: string;
  /** The text of each of its code blocks. */
  blocks: string[];
}

/** The page's numbered steps, which are list items or headings. Returns the way to take the next. */
export function stepsOf(page: string): { next(): Step; left(): number } {
  const steps = readFileSync(page, 'utf8')
    .split(/^(?=\d+\. |#+ )/m)
    .filter((part) => /^(#+ )?\d+\. /.test(part))
    .map((text) => ({
      text,
      blocks: [...text.matchAll(/```\w*\n([^]*?)\n *```/g)].map(([, code = '']) => code.trim()),
    }));
  return {
    left: () => steps.length,
    next() {
      const step = steps.shift();
      if (!step) throw new Error(`${page} has no more steps.`);
      return step;
    },
  };
}

/** Makes the changes in a step's diffs, to the first file that it names. */
export function editAsTold({ text, blocks }: Step, folder: string): void {
  const file = join(folder, /`([\w/.-]+\.\w+)`/.exec(text)?.[1] ?? '');
  let source = readFileSync(file, 'utf8');
  for (const block of blocks) {
    const lines = block.split('\n').map((line) => line.trim());
    const marked = (sign: string): string =>
      lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1).trim() : [])).join('\n');
    if (source.split(marked('-')).length !== 2)
      throw new Error(`${file} must hold this once: ${marked('-')}`);
    source = source.replace(marked('-'), () => marked('+'));
  }
  writeFileSync(file, source);
}

export interface Terminal {
  process: ChildProcess;
  /** The first line that is an address and nothing else. */
  url: string;
  printed(): string;
  /** As Ctrl+C does. Resolves once all that it started has ended. */
  stop(): Promise<void>;
}

/** Types a command that serves a page, and waits for the address. */
export async function serveAsTold(command: string, cwd: string, env = process.env): Promise<Terminal> {
  const child = spawn(command, { cwd, env, shell: true, detached: true });
  const closed = once(child, 'close');
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => (printed += String(bytes)));
  const address = (): string | undefined => /^(http:\S+)\n/m.exec(printed)?.[1];
  await waitFor(`the address from ${command}`, () => address() ?? child.exitCode !== null);
  const url = address();
  if (!url) throw new Error(`${command} ended:\n${printed}`);
  return {
    process: child,
    url,
    printed: () => printed,
    async stop() {
      if (child.pid) process.kill(-child.pid, 'SIGINT');
      await closed;
    },
  };
}
