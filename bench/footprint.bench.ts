// Launch time, memory and idle load of the real Chromium shell, fullscreen on a virtual display.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../apps/index.ts';
import { startDisplay } from '../e2e/rigs/display.ts';
import { browseTo, editConfig, makeBox, play, type Running, withKiosk } from './footprint/box.ts';
import { type Launched, SCREEN, withEmptyPage } from './footprint/empty-page.ts';
import { dropInGames, droppedTitle, MANY_GAMES } from '../e2e/rigs/many-games.ts';
import { memoryMb, processorMs } from './page/processes.ts';
import {
  type Bench,
  type BenchOptions,
  isChosen,
  percentile,
  printTable,
  spread,
  verdict,
} from './report.ts';

const TARGETS = { launch: 1.4, memory: 1.5, idlePercent: 2 };
const SETTLE_MS = 5000;
/** Long enough for a demo to start and play. */
const PREVIEW_MS = 1200;
const PLAY_MS = 3500;
const DIM_AFTER_SECONDS = 2;
const IDLE_MS = 15_000;
const MANY = `${MANY_GAMES} dropped-in games`;

type Row = Record<string, string>;

function row(measure: string, ours: number[], baseline: number[], most: number): Row {
  const ratio = percentile(ours, 50) / percentile(baseline, 50);
  const figure = (values: number[]): string =>
    values.length > 1 ? spread(values, 0) : (values[0] ?? NaN).toFixed(0);
  const target = `${ratio.toFixed(2)}x, at most ${most}x: ${verdict(ratio <= most)}`;
  return { measure, Tiltbox: figure(ours), baseline: figure(baseline), target };
}

async function boxWithManyGames(parent: string): Promise<string> {
  const folder = await makeBox(parent);
  dropInGames(folder);
  return folder;
}

/** The kinds of launch take turns. The first round only warms the disk's cache, and is each box's first launch. */
async function launchRows(parent: string, { full, only }: BenchOptions): Promise<Row[]> {
  const kinds = [
    { name: 'launch to menu, ms', folder: await makeBox(parent) },
    { name: `launch with ${MANY}, ms`, folder: await boxWithManyGames(parent) },
    {
      name: 'first launch after the config is edited, ms',
      folder: await makeBox(parent),
      prepare: editConfig,
    },
  ]
    .filter(({ name }) => isChosen(name, only))
    .map((kind) => ({ ...kind, times: [] as number[] }));
  const timeOf = ({ launchMs }: Launched): number => launchMs;
  const bare: number[] = [];
  for (let round = 0; kinds.length > 0 && round <= (full ? 31 : 15); round++) {
    bare.push(await withEmptyPage(timeOf));
    for (const { folder, prepare, times } of kinds) {
      prepare?.(folder);
      times.push(await withKiosk(folder, timeOf));
    }
  }
  return kinds.map(({ name, times }) => row(name, times.slice(1), bare.slice(1), TARGETS.launch));
}

async function emptyPageMb({ pid }: Launched): Promise<number> {
  const bareNode = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e6)']);
  await sleep(SETTLE_MS);
  const total = memoryMb(pid) + memoryMb(bareNode.pid ?? 0);
  bareNode.kill();
  return total;
}

/** A launch, and what is done before each reading of its memory. */
interface Visit {
  makeFolder(parent: string): Promise<string>;
  steps: Record<string, (kiosk: Running) => Promise<void>>;
}

const titleAt = (index: number): string => GAMES.at(index)?.title ?? '';

const VISITS: Visit[] = [
  {
    makeFolder: makeBox,
    steps: {
      'on the menu': () => sleep(SETTLE_MS),
      'after every preview': (kiosk) => browseTo(kiosk, titleAt(-1), PREVIEW_MS).then(() => sleep(SETTLE_MS)),
      [`in ${titleAt(0)}, after every preview`]: (kiosk) =>
        browseTo(kiosk, titleAt(0)).then(() => play(kiosk, PLAY_MS)),
    },
  },
  ...GAMES.map(({ title }) => ({
    makeFolder: makeBox,
    steps: { [`in ${title}`]: (kiosk: Running) => browseTo(kiosk, title).then(() => play(kiosk, PLAY_MS)) },
  })),
  {
    makeFolder: boxWithManyGames,
    steps: {
      [`after passing ${MANY}`]: (kiosk) =>
        sleep(SETTLE_MS / 2)
          .then(() => browseTo(kiosk, droppedTitle(MANY_GAMES)))
          .then(() => sleep(SETTLE_MS)),
      'in the last of the dropped-in games': (kiosk) => play(kiosk, PLAY_MS),
    },
  },
];

async function memoryRows(parent: string, { full, only }: BenchOptions): Promise<Row[]> {
  const nameOf = (step: string): string => `memory ${step}, MB`;
  const visits = VISITS.filter(({ steps }) =>
    Object.keys(steps).some((step) => isChosen(nameOf(step), only)),
  );
  const readings: Record<string, number[]> = {};
  const bare: number[] = [];
  for (let round = 0; visits.length > 0 && round < (full ? 3 : 1); round++) {
    bare.push(await withEmptyPage(emptyPageMb));
    for (const { makeFolder, steps } of visits) {
      await withKiosk(await makeFolder(parent), async (kiosk) => {
        for (const [step, act] of Object.entries(steps)) {
          await act(kiosk);
          (readings[nameOf(step)] ??= []).push(memoryMb(kiosk.pid));
        }
      });
    }
  }
  return Object.entries(readings).map(([name, ours]) => row(name, ours, bare, TARGETS.memory));
}

async function idleRows(parent: string, { full, only }: BenchOptions): Promise<Row[]> {
  const measure = 'dimmed, % of a core';
  if (!isChosen(measure, only)) return [];
  const idleMs = full ? 4 * IDLE_MS : IDLE_MS;
  const percent = await withKiosk(
    await makeBox(parent, { dimAfterSeconds: DIM_AFTER_SECONDS }),
    async ({ pid }) => {
      await sleep(DIM_AFTER_SECONDS * 1000 + 2 * SETTLE_MS);
      const before = processorMs(pid);
      await sleep(idleMs);
      return (100 * (processorMs(pid) - before)) / idleMs;
    },
  );
  const target = `under ${TARGETS.idlePercent}: ${verdict(percent < TARGETS.idlePercent)}`;
  return [{ measure, Tiltbox: percent.toFixed(2), baseline: '', target }];
}

const bench: Bench = async (options) => {
  const display = await startDisplay(SCREEN);
  process.env.DISPLAY = display.name;
  delete process.env.WAYLAND_DISPLAY;
  // A developer's setting that no box has. Node would spend 60 ms of its start reading the certificates.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const parent = mkdtempSync(join(tmpdir(), 'tiltbox-bench-'));
  try {
    const rows: Row[] = [];
    for (const measure of [launchRows, memoryRows, idleRows]) rows.push(...(await measure(parent, options)));
    printTable('The Chromium shell at 1920x1080; median (range)', rows);
  } finally {
    display.stop();
    rmSync(parent, { recursive: true, force: true });
  }
};

export default bench;
