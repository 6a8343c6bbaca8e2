import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from '../system/durable-file.ts';
import { isWayland } from './find.ts';
import type { WindowListener } from './types.ts';

const KEPT_STDERR_CHARS = 4000;
/** Chromium puts a socket under TMPDIR, and a socket's path must fit 107 bytes. */
const MAX_TMPDIR_CHARS = 60;
/** A process that waits on a hung graphics driver outlives even SIGKILL. */
const UNKILLABLE_AFTER_MS = 10_000;
/** Without these, Chrome and Edge on Windows may start a second copy of themselves and exit, dropping the pipes. */
const NO_RELAUNCH = ['--do-not-de-elevate', '--edge-skip-compat-layer-relaunch'];

function removeProfile(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Another user's, or still being written: a later launch sweeps it up.
  }
}

/** A new profile for every window, so no stale lock, "restore pages" bubble or zoom level outlives a crash. */
function freshProfile(): string {
  for (const name of readdirSync(tmpdir())) {
    const owner = /^tiltbox-window-(\d+)-\w{6}$/.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) removeProfile(join(tmpdir(), name));
  }
  return mkdtempSync(join(tmpdir(), `tiltbox-window-${process.pid}-`));
}

function tellingLines(stderr: string): string[] {
  return stderr.split(/\r?\n/).filter((line) => line.trim() && !/dbus|crashpad/i.test(line));
}

/** The line of a browser's chatter that most likely says why it ended. */
export function lastWords(stderr: string): string {
  const lines = tellingLines(stderr);
  const line = lines.find((text) => /FATAL|^\w*Error\b/.test(text)) ?? lines.at(-1) ?? '';
  return line
    .replace(/^\[.*?\] */, '')
    .trim()
    .slice(0, 300);
}

export interface Browser {
  process: ChildProcessWithoutNullStreams;
  /** Allows it `graceMs` to leave by itself, then kills it with all its helpers. */
  stop(graceMs: number): Promise<void>;
}

/** Starts Chromium or Electron in a profile of its own, with pipes on descriptors 0 to 4. */
export function startBrowser(
  path: string,
  args: string[],
  listener: WindowListener,
  env: NodeJS.ProcessEnv = {},
): Browser {
  const profile = freshProfile();
  // Windows has no process groups to kill. There a child that is not detached ends with this process.
  const hasGroup = process.platform !== 'win32';
  // On the installed box each window gets a compositor of its own, so the host outlives the death of either.
  const compositor = process.env.TILTBOX_COMPOSITOR;
  const words = [...(compositor ? [path] : []), ...args, `--user-data-dir=${profile}`];
  const child = spawn(compositor || path, words, {
    detached: hasGroup,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
    env: {
      ...process.env,
      ...env,
      TMPDIR: profile.length <= MAX_TMPDIR_CHARS ? profile : '/tmp',
      CHROME_CONFIG_HOME: profile,
      // Editors built on Electron leave this set in their terminals.
      ELECTRON_RUN_AS_NODE: undefined,
    },
  });
  // A broken pipe only means that it has ended, which `exit` reports.
  for (const pipe of child.stdio) pipe?.on('error', () => undefined);

  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr = (stderr + String(chunk)).slice(-KEPT_STDERR_CHARS)));

  const exited = new Promise<void>((resolve) => {
    child.on('error', (error) => {
      resolve();
      listener.failed(`could not be started (${error.message})`);
    });
    // What it wrote last may be delivered in the same turn as its exit.
    child.on('exit', (status, signal) =>
      setImmediate(() => {
        resolve();
        // A compositor's status says nothing of its client's.
        if (status === 0 && !compositor) return listener.closed();
        // On a box with no screen to show it, the journal is the only clue to why the compositor gave up.
        if (compositor && signal !== 'SIGKILL') console.error(tellingLines(stderr).join('\n'));
        const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
        const why = lastWords(stderr);
        listener.failed(why ? `${how} (${why})` : how);
      }),
    );
  });

  function killGroup(): void {
    try {
      // A browser's helpers on Windows leave when it has gone.
      if (!hasGroup) child.kill('SIGKILL');
      else if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // All gone already.
    }
  }

  return {
    process: child,
    async stop(graceMs) {
      const timer = setTimeout(killGroup, graceMs);
      await Promise.race([exited, sleep(graceMs + UNKILLABLE_AFTER_MS, undefined, { ref: false })]);
      clearTimeout(timer);
      killGroup();
      for (const pipe of child.stdio) pipe?.destroy();
      removeProfile(profile);
    },
  };
}

/** For renderer/platform/garbage.ts. Under its usual name, `gc`, it could clash with a dropped-in game's. */
export const GARBAGE_SWITCH = '--js-flags=--expose-gc-as=collectGarbage';

/** The switches that both shells need. */
export function platformSwitches(): string[] {
  return [
    GARBAGE_SWITCH,
    ...(isWayland() ? ['--ozone-platform=wayland'] : []),
    ...(process.platform === 'win32' ? NO_RELAUNCH : []),
    // Chromium refuses to sandbox itself as root. The installed box never runs as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}
