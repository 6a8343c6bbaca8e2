// Reads the steps of a page of the manual, so that a test does what the page says.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Kiosk } from './kiosk.ts';
import { SEPARATE_PRESS_MS, waitFor } from './wait.ts';

export interface Step {
  /** The text of each of its code blocks. */
  blocks: string[];
  /** Its words in backticks, such as the names of files. */
  names: string[];
  /** Its words in bold, which are what the screen says. */
  labels: string[];
}

const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, inside = '']) => inside.trim());

/** The numbered steps of these sections of a page, as list items or headings. Returns the way to take the next. */
export function stepsOf(page: string, ...sections: string[]): { next(): Step; left(): number } {
  const steps = readFileSync(page, 'utf8')
    .split(/^## /m)
    .filter((section) => sections.some((title) => section.startsWith(`${title}\n`)))
    .join('## ')
    .split(/^(?=\d+\. |#+ )/m)
    .filter((part) => /^(#+ )?\d+\. /.test(part))
    .map((text) => ({
      blocks: found(text, /```\w*\n([^]*?)\n *```/g),
      names: found(text, /`([\w/.-]+)`/g),
      labels: found(text, /\*\*(.+?)\*\*/g),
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
export function editAsTold({ names, blocks }: Step, folder: string): void {
  const file = join(folder, names[0] ?? '');
  let source = readFileSync(file, 'utf8');
  for (const block of blocks) {
    const lines = block.split('\n').map((line) => line.trim());
    const without = (sign: string): string =>
      lines.flatMap((line) => (line.startsWith(sign) ? [] : line.replace(/^[-+] */, ''))).join('\n');
    const [before, after] = [without('+'), without('-')];
    if (source.split(before).length !== 2) throw new Error(`${file} must hold this once: ${before}`);
    source = source.replace(before, () => after);
  }
  writeFileSync(file, source);
}

/**
 * From the menu, picks the step's labels in the operator's menu, waits for its last label to be said, and goes back.
 * `look` is called before each pick and at the end.
 */
export async function copyAsTold(kiosk: Kiosk, { labels }: Step, look?: () => unknown): Promise<void> {
  kiosk.send('BTN up 1', 'BTN b 1');
  await kiosk.waitForScreen('operator');
  await kiosk.release('up');
  await kiosk.release('b');
  for (const label of labels.slice(0, -1)) {
    await kiosk.page.locator('.row-label', { hasText: label }).waitFor({ state: 'attached' });
    await kiosk.moveTo(label);
    await look?.();
    // A row that copies something lets a double press pass.
    await kiosk.page.waitForTimeout(SEPARATE_PRESS_MS);
    await kiosk.press('a');
  }
  await kiosk.page.getByText(labels.at(-1) ?? '').waitFor();
  await look?.();
  while ((await kiosk.screen()) !== 'menu') await kiosk.press('b');
}

export interface Terminal {
  /** The first line that is an address and nothing else. */
  url: string;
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
    url,
    async stop() {
      if (child.pid && child.exitCode === null && child.signalCode === null)
        process.kill(-child.pid, 'SIGINT');
      await closed;
    },
  };
}
