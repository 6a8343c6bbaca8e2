// Hard play and attract mode by turns. After each turn, on the same screen, everything that could leak is counted.
import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../apps/index.ts';
import { createRandom, type Random } from '../../apps/kit/random.ts';
import { type Kiosk, startKiosk } from '../../e2e/rigs/kiosk.ts';
import { findWayOut } from '../../e2e/rigs/monkey.ts';
import { randomTap, randomTilt } from '../../e2e/rigs/random-input.ts';
import type { Shell } from '../../e2e/rigs/shell.ts';
import { waitFor } from '../../e2e/rigs/wait.ts';
import { PLAYERS } from '../../firmware-protocol/action.ts';
import { openFiles } from '../page/processes.ts';
import { printTable, verdict } from '../report.ts';

/** Ten times two presses and a hundred tilt samples a second. */
const STEP_MS = 50;
const TILTS_PER_STEP = 50;
const PLAY_MS_PER_GAME = 18_000;
const IDLE_MS = 90_000;
const TURN_MS = GAMES.length * PLAY_MS_PER_GAME + IDLE_MS;

const HEAP_FILE = join(tmpdir(), `tiltbox-soak-${process.pid}`);
/** Loaded into the host: on a signal it collects garbage and writes down its heap. */
const HEAP_PROBE = `import { writeFileSync } from 'node:fs';
  process.on('SIGUSR2', () => { gc(); writeFileSync(${JSON.stringify(HEAP_FILE)}, String(process.memoryUsage().heapUsed)); });`;

/** How much each count may grow after the first turns, in which code is loaded and compiled. */
const ALLOWED = {
  'page heap, MB': 1.5,
  listeners: 10,
  'DOM nodes': 50,
  workers: 0,
  'host heap, MB': 1,
  'host files': 1,
};
const WARM_UP_TURNS = 2;
type Counts = Record<keyof typeof ALLOWED, number>;

const inMb = (bytes: number): number => Math.round(bytes / 1e4) / 100;

async function count({ page, hostPid }: Kiosk): Promise<Counts> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  const hostHeap = (): number => Number(readFileSync(HEAP_FILE, { encoding: 'utf8', flag: 'a+' }));
  rmSync(HEAP_FILE, { force: true });
  process.kill(hostPid, 'SIGUSR2');
  await waitFor("the host's heap", hostHeap);
  return {
    'page heap, MB': inMb(usedSize),
    listeners: jsEventListeners,
    'DOM nodes': nodes,
    workers: page.workers().length,
    'host heap, MB': inMb(hostHeap()),
    'host files': openFiles(hostPid),
  };
}

async function playHard(kiosk: Kiosk, random: Random): Promise<void> {
  for (const { id } of GAMES) {
    await findWayOut(kiosk);
    await kiosk.focus(id);
    await kiosk.press('startstop');
    const buttons = (): Promise<number> => kiosk.page.evaluate(() => window.tap.buttons);
    const expected = (await buttons()) + (2 * PLAY_MS_PER_GAME) / STEP_MS;
    const startMs = performance.now();
    for (let dueMs = 0; dueMs < PLAY_MS_PER_GAME; dueMs += STEP_MS) {
      kiosk.send(...randomTap(random), ...Array.from({ length: TILTS_PER_STEP }, () => randomTilt(random)));
      await sleep(Math.max(0, startMs + dueMs - performance.now()));
    }
    kiosk.send(...PLAYERS.map((player) => `ACC 0 0 1000 ${player}`));
    await waitFor('the page to have every press', async () => (await buttons()) >= expected);
  }
}

/** Resolves to whether everything stayed flat. */
export async function endurance(shell: Shell, minutes: number, seed: number): Promise<boolean> {
  const kiosk = await startKiosk(shell, {
    settings: {
      attractAfterSeconds: 15,
      abandonAfterSeconds: 15,
      operatorCode: ['up', 'up', 'down', 'down', 'left'],
    },
    env: { NODE_OPTIONS: `--expose-gc --import=data:text/javascript;base64,${btoa(HEAP_PROBE)}` },
  });
  const random = createRandom(seed);
  const turns: Counts[] = [];
  try {
    while (turns.length < Math.max(WARM_UP_TURNS + 1, (minutes * 60_000) / TURN_MS)) {
      await playHard(kiosk, random);
      await sleep(IDLE_MS);
      await kiosk.waitForScreen('attract');
      await findWayOut(kiosk);
      await kiosk.focus('flappy');
      await sleep(4000);
      turns.push(await count(kiosk));
    }
  } finally {
    await kiosk.close();
    rmSync(HEAP_FILE, { force: true });
  }

  const rows = (Object.keys(ALLOWED) as (keyof Counts)[]).map((measure) => {
    const values = turns.map((turn) => turn[measure]);
    const growth = (values.at(-1) ?? 0) - Math.max(...values.slice(0, WARM_UP_TURNS));
    return {
      measure,
      'after each turn': values.join(' '),
      allowed: `+${ALLOWED[measure]}`,
      flat: verdict(growth <= ALLOWED[measure]),
    };
  });
  printTable(
    `Soak: ${turns.length} turns of ${(TURN_MS / 60_000).toFixed(1)} minutes, ${kiosk.errors.length} exceptions`,
    rows,
  );
  for (const error of new Set(kiosk.errors)) console.log(error);
  return kiosk.errors.length === 0 && rows.every(({ flat }) => flat === verdict(true));
}
