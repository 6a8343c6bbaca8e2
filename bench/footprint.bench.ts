// Launch time, memory and idle load of the real Chromium shell, fullscreen on a virtual display.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../apps/index.ts';
import { startDisplay } from '../e2e/rigs/display.ts';
import { plugIn, type Pty } from '../e2e/rigs/pty.ts';
import { CLI } from '../e2e/rigs/shell.ts';
import { openStore } from '../electron/storage/store.ts';
import { startBrowser } from '../electron/shells/child.ts';
import { chromiumArguments } from '../electron/shells/chromium.ts';
import { findChromium } from '../electron/shells/find.ts';
import { memoryMb, processorMs } from './page/processes.ts';
import { type Bench, percentile, printTable, spread, verdict } from './report.ts';

const SCREEN = { width: 1920, height: 1080 };
const SETTLE_MS = 5000;
const DIM_AFTER_SECONDS = 15;
const IDLE_MS = 30_000;
const nothing = (): void => undefined;

async function stop(child: ChildProcess): Promise<void> {
  child.kill();
  await once(child, 'exit');
}

async function emptyPage(): Promise<{ launchMs: number; memoryMb: number }> {
  const server = createServer((request, response) => {
    if (request.url === '/drawn') server.emit('drawn');
    response.setHeader('content-type', 'text/html');
    response.end(`<!doctype html><script>requestAnimationFrame(() => fetch('/drawn'))</script>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const startedMs = performance.now();
  const args = chromiumArguments(url, {
    windowed: false,
    useGpu: false,
    screenSize: `${SCREEN.width},${SCREEN.height}`,
  });
  const browser = startBrowser(findChromium() ?? 'chromium', args, {
    message: nothing,
    closed: nothing,
    failed: nothing,
  });
  await once(server, 'drawn');
  const launchMs = performance.now() - startedMs;

  const bareNode = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e6)']);
  await sleep(SETTLE_MS);
  const result = { launchMs, memoryMb: memoryMb(browser.process.pid ?? 0) + memoryMb(bareNode.pid ?? 0) };
  await Promise.all([browser.stop(0), stop(bareNode)]);
  server.close();
  return result;
}

interface Launched {
  pid: number;
  pty: Pty;
  launchMs: number;
}

async function withKiosk<Result>(use: (kiosk: Launched) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-bench-'));
  const store = await openStore({
    folder,
    now: () => new Date(),
    send: nothing,
    setNotice: nothing,
    log: nothing,
  });
  await store.answer({ type: 'settings', settings: { dimAfterSeconds: DIM_AFTER_SECONDS } });
  await store.close();
  const config = join(folder, 'tiltbox.toml');
  writeFileSync(config, '[display]\ngpu = false\n');
  const pty = await plugIn(join(folder, 'tty'));

  const startedMs = performance.now();
  const flags = ['--shell', 'chromium', '--data', folder, '--config', config, '--serial', pty.path];
  const kiosk = spawn(process.execPath, [CLI, 'start', ...flags]);
  await new Promise<void>((resolve, reject) => {
    kiosk.stderr.on('data', (bytes: Buffer) => bytes.includes('The menu is up') && resolve());
    kiosk.on('exit', () => reject(new Error('The kiosk ended before its menu was up.')));
  });
  try {
    return await use({ pid: kiosk.pid ?? 0, pty, launchMs: performance.now() - startedMs });
  } finally {
    await Promise.all([stop(kiosk), pty.unplug()]);
    rmSync(folder, { recursive: true, force: true });
  }
}

async function launchAndPlay({
  pid,
  pty,
  launchMs,
}: Launched): Promise<Record<'launchMs' | 'menuMb' | 'jumperMb', number>> {
  await sleep(SETTLE_MS);
  const menuMb = memoryMb(pid);
  const steps = Array<string>(GAMES.findIndex(({ id }) => id === 'jumper')).fill('right');
  for (const control of [...steps, 'a', 'a']) pty.write(`BTN ${control} 1\nBTN ${control} 0\n`);
  await sleep(SETTLE_MS);
  return { launchMs, menuMb, jumperMb: memoryMb(pid) };
}

async function dimmedPercent({ pid }: Launched): Promise<number> {
  await sleep(DIM_AFTER_SECONDS * 1000 + SETTLE_MS);
  const before = processorMs(pid);
  await sleep(IDLE_MS);
  return (100 * (processorMs(pid) - before)) / IDLE_MS;
}

const bench: Bench = async ({ full }) => {
  const display = await startDisplay(SCREEN);
  process.env.DISPLAY = display.name;
  delete process.env.WAYLAND_DISPLAY;
  // A developer's setting that no box has. Node would spend 60 ms of its start reading the certificates.
  delete process.env.NODE_EXTRA_CA_CERTS;

  const rounds = [];
  for (let round = 0; round < (full ? 11 : 3); round++) {
    rounds.push({ empty: await emptyPage(), kiosk: await withKiosk(launchAndPlay) });
  }
  const idlePercent = await withKiosk(dimmedPercent);
  display.stop();

  function row(measure: string, ours: number[], baseline: number[]): Record<string, string> {
    const ratio = percentile(ours, 50) / percentile(baseline, 50);
    const target = `${ratio.toFixed(2)}x, at most 1.5x: ${verdict(ratio <= 1.5)}`;
    return { measure, Tiltbox: spread(ours, 0), baseline: spread(baseline, 0), target };
  }
  const bareMb = rounds.map(({ empty }) => empty.memoryMb);
  printTable(`The Chromium shell at 1920x1080; median (range) of ${rounds.length} launches`, [
    row(
      'launch to menu, ms',
      rounds.map(({ kiosk }) => kiosk.launchMs),
      rounds.map(({ empty }) => empty.launchMs),
    ),
    row(
      'memory on the menu, MB',
      rounds.map(({ kiosk }) => kiosk.menuMb),
      bareMb,
    ),
    row(
      'memory in the jumper, MB',
      rounds.map(({ kiosk }) => kiosk.jumperMb),
      bareMb,
    ),
    {
      measure: 'dimmed, % of a core',
      Tiltbox: idlePercent.toFixed(2),
      target: `under 2: ${verdict(idlePercent < 2)}`,
    },
  ]);
};

export default bench;
