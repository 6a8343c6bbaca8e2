// A data folder that the real kiosk is launched on again and again, and worked through its controller alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { plugIn, type Pty } from '../../e2e/rigs/pty.ts';
import { CLI } from '../../e2e/rigs/shell.ts';
import { waitFor } from '../../e2e/rigs/wait.ts';
import type { Settings } from '../../electron/ipc/settings.ts';
import { openStore } from '../../electron/storage/store.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import type { Launched } from './empty-page.ts';

export interface Running extends Launched {
  pty: Pty;
}

const configIn = (folder: string): string => join(folder, 'tiltbox.toml');

export async function makeBox(parent: string, settings: Partial<Settings> = {}): Promise<string> {
  const folder = mkdtempSync(join(parent, 'box-'));
  const nothing = (): void => undefined;
  const quiet = { send: nothing, setNotice: nothing, log: nothing };
  const store = await openStore({ folder, now: () => new Date(), ...quiet });
  await store.answer({ type: 'settings', settings });
  await store.close();
  writeFileSync(configIn(folder), '[display]\ngpu = false\n');
  return folder;
}

export const editConfig = (folder: string): void => appendFileSync(configIn(folder), '# Edited.\n');

export async function withKiosk<Result>(
  folder: string,
  use: (kiosk: Running) => Result | Promise<Result>,
): Promise<Result> {
  const pty = await plugIn(join(folder, 'tty'));
  const startedMs = performance.now();
  const flags = ['--shell', 'chromium', '--data', folder, '--config', configIn(folder), '--serial', pty.path];
  const kiosk = spawn(process.execPath, [CLI, 'start', ...flags]);
  const exited = once(kiosk, 'exit');
  try {
    await new Promise<void>((resolve, reject) => {
      kiosk.stderr.on('data', (bytes: Buffer) => bytes.includes('The menu is up') && resolve());
      kiosk.on('exit', () => reject(new Error('The kiosk ended before its menu was up.')));
    });
    return await use({ pid: kiosk.pid ?? 0, pty, launchMs: performance.now() - startedMs });
  } finally {
    kiosk.kill();
    await Promise.all([exited, pty.unplug()]);
  }
}

export const tap = ({ pty }: Running, control: Control): void =>
  pty.write(`BTN ${control} 1\nBTN ${control} 0\n`);

/** The menu writes the title of the game in focus to the controller's LCD. */
const titlesShown = ({ pty }: Running): string[] =>
  [...pty.received().matchAll(/TEXT TILTBOX\|\|([^*\r\n]*)/g)].map(([, title = '']) => title.trim());

async function attachLcd(kiosk: Running): Promise<void> {
  const { pty } = kiosk;
  pty.onData(() => pty.write(`OK ${/\*(\w\w)\s*$/.exec(pty.received().slice(-8))?.[1] ?? ''}\n`));
  await waitFor('the host to open the port', () => pty.received().includes('WHO'));
  pty.write('HELLO 1 bench\nHAS text\n');
  await waitFor("the menu's first title", () => titlesShown(kiosk).length > 0);
}

/** Moves right until this game is in focus, staying on each one before it for `restMs`. */
export async function browseTo(kiosk: Running, title: string, restMs = 0): Promise<void> {
  if (titlesShown(kiosk).length === 0) await attachLcd(kiosk);
  const first = titlesShown(kiosk).at(-1);
  for (let shown = first; shown !== title;) {
    await sleep(restMs);
    tap(kiosk, 'right');
    await waitFor('the next game', () => titlesShown(kiosk).at(-1) !== shown);
    shown = titlesShown(kiosk).at(-1);
    if (shown === first) throw new Error(`The menu has no ${title}.`);
  }
}

/** Starts the game in focus, and keeps it going with presses and tilts. */
export async function play(kiosk: Running, forMs: number): Promise<void> {
  const moves: Control[] = ['left', 'a', 'right', 'up', 'down'];
  const menuLines = titlesShown(kiosk).length;
  tap(kiosk, 'startstop');
  for (let step = 0; step < forMs / 250; step++) {
    await sleep(250);
    kiosk.pty.write(`ACC ${step % 4 < 2 ? 200 : -200} 0 980\n`);
    tap(kiosk, moves[step % moves.length] ?? 'a');
    if (step === 2 && titlesShown(kiosk).length > menuLines) throw new Error('The game did not start.');
  }
}
