// Hard play and attract mode by turns. After each turn, on the same screen, everything that could leak is counted.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { startMonkey } from '../../e2e/rigs/monkey/monkey.ts';
import { dropGames } from '../../e2e/rigs/monkey/phases/dropped.ts';
import { chromiumShell } from '../../e2e/rigs/shell.ts';
import { showProgress } from '../../electron/cli/progress.ts';
import { printTable, verdict } from '../report.ts';
import { count, type Counts, HOST_ENV } from './counts.ts';
import { growthOf, WARM_UP_TURNS } from './growth.ts';
import type { Heap } from './heap.ts';
import { playTurn } from './turn.ts';

const LEAST_TURNS = 10;
const CLASSES_SHOWN = 5;

const inKb = (bytes: number): number => Math.round(bytes / 1000);

/** Each measure, and how much it may grow however long the run is. One more of something each turn grows by four. */
const MEASURES: [name: string, read: (counts: Counts) => number, allowed: number][] = [
  ["the page's objects, kB", ({ heap }) => inKb(heap.bytes.own), 60],
  ["V8's compiled code and type feedback, kB", ({ heap }) => inKb(heap.bytes.engine), 1000],
  ["the browser's objects, kB", ({ heap }) => inKb(heap.bytes.native), 600],
  ['nodes in the document', ({ nodes }) => nodes, 2],
  ['detached elements', ({ heap }) => heap.detached, 2],
  ['bitmaps', ({ heap }) => heap.bitmaps, 1],
  // A cover that has yet to load has two.
  ['listeners', ({ listeners }) => listeners, 6],
  ['timers', ({ timers }) => timers, 1],
  ['workers', ({ workers }) => workers, 1],
  // It keeps every score.
  ["the host's objects, kB", ({ hostHeap }) => inKb(hostHeap.bytes.own), 200],
  ["the host's open files", ({ hostFiles }) => hostFiles, 1],
];

/** Where to look first for a leak. */
function printClassesThatGrew(heaps: readonly Heap[]): void {
  const rows = [...(heaps.at(-1)?.classes.keys() ?? [])].map((name) => {
    const grewBy = (key: 'bytes' | 'count'): number =>
      growthOf(heaps.map(({ classes }) => classes.get(name)?.[key] ?? 0));
    return { class: name, 'more objects': grewBy('count'), 'more bytes': grewBy('bytes') };
  });
  rows.sort((a, b) => b['more bytes'] - a['more bytes']);
  printTable("The page's objects that grew most", rows.slice(0, CLASSES_SHOWN));
}

export interface EnduranceOptions {
  minutes: number;
  seed: number;
  /** A folder to keep each turn's heap snapshot in. */
  snapshots?: string;
}

/** Resolves to whether everything stayed flat. */
export async function endurance(
  browser: Browser,
  { minutes, seed, snapshots }: EnduranceOptions,
): Promise<boolean> {
  const turns: Counts[] = [];
  function keep(snapshot: string): void {
    if (!snapshots) return;
    mkdirSync(snapshots, { recursive: true });
    writeFileSync(join(snapshots, `turn-${turns.length + 1}.heapsnapshot`), snapshot);
  }

  const monkey = await startMonkey(chromiumShell(browser), seed, { env: HOST_ENV, prepareData: dropGames });
  const { kiosk, watch } = monkey;
  const startMs = performance.now();
  const minutesRun = (): number => (performance.now() - startMs) / 60_000;
  let pageMinutes: number;
  try {
    while (turns.length < LEAST_TURNS || minutesRun() < minutes) {
      showProgress(`Endurance, turn ${turns.length + 1}`);
      await playTurn(monkey);
      turns.push(await count(kiosk, keep));
    }
    pageMinutes = (await kiosk.page.evaluate(() => performance.now())) / 60_000;
  } finally {
    showProgress('');
    await monkey.close();
  }

  const rows = MEASURES.map(([measure, read, allowed]) => {
    const values = turns.map(read);
    const growth = growthOf(values);
    return {
      measure,
      'after each turn': values.join(', '),
      growth,
      allowed,
      flat: verdict(growth <= allowed),
    };
  });
  const faults = new Set([...kiosk.errors, ...watch.faults]);
  printTable(
    `Endurance: ${turns.length} turns, of which ${WARM_UP_TURNS} warm up, in ${minutesRun().toFixed(1)} minutes ` +
      `(${Math.round(pageMinutes)} on the page's clock), ${faults.size} faults`,
    rows,
  );
  const isFlat = rows.every(({ flat }) => flat === verdict(true));
  if (!isFlat) printClassesThatGrew(turns.map(({ heap }) => heap));
  for (const fault of faults) console.log(fault);
  return isFlat && faults.size === 0;
}
