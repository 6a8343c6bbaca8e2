// Counts everything in the page and in the host that could leak.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import { waitFor } from '../../e2e/rigs/wait.ts';
import { openFiles } from '../page/processes.ts';
import { type Heap, readHeap, takeSnapshot } from './heap.ts';

const HEAP_FILE = join(tmpdir(), `tiltbox-soak-${process.pid}`);
/** Loaded into the host: on a signal it writes a snapshot of its heap, which has this name only once it is whole. */
const HEAP_PROBE = `import { renameSync } from 'node:fs';
  import { writeHeapSnapshot } from 'node:v8';
  const file = ${JSON.stringify(HEAP_FILE)};
  process.on('SIGUSR2', () => renameSync(writeHeapSnapshot(file + '.part'), file));`;
/** The host needs this in its environment in order to be counted. */
export const HOST_ENV = {
  NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(HEAP_PROBE)}`,
};

export interface Counts {
  heap: Heap;
  nodes: number;
  listeners: number;
  timers: number;
  workers: number;
  hostHeap: Heap;
  hostFiles: number;
}

/** Runs in the page. Chromium's own count of nodes takes in every SVG picture that it has cached. */
function countNodes(): number {
  const walker = document.createTreeWalker(document);
  let nodes = 0;
  while (walker.nextNode()) nodes++;
  return nodes;
}

async function readHostHeap(hostPid: number): Promise<Heap> {
  process.kill(hostPid, 'SIGUSR2');
  await waitFor("the host's heap", () => existsSync(HEAP_FILE));
  const snapshot = readFileSync(HEAP_FILE, 'utf8');
  rmSync(HEAP_FILE);
  return readHeap(snapshot);
}

export async function count({ page, hostPid }: Kiosk, keep: (snapshot: string) => void): Promise<Counts> {
  const session = await page.context().newCDPSession(page);
  const snapshot = await takeSnapshot(session);
  const { jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  keep(snapshot);
  return {
    heap: readHeap(snapshot),
    nodes: await page.evaluate(countNodes),
    listeners: jsEventListeners,
    timers: await page.evaluate(() => window.timerCount()),
    workers: page.workers().length,
    hostHeap: await readHostHeap(hostPid),
    hostFiles: openFiles(hostPid),
  };
}
