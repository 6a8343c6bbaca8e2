import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { createRandom, type Random } from '../../apps/kit/random.ts';
import { CLI } from '../../e2e/rigs/shell.ts';
import { showProgress } from '../../electron/cli/progress.ts';
import type { HostMessage, LinkToHost } from '../../electron/ipc/messages.ts';
import {
  audit,
  type Boards,
  GIVE_UP_MS,
  keepSaving,
  type Life,
  NO_DEVICES,
  type Outcome,
  planDeath,
} from './ledger.ts';

async function connect(url: URL): Promise<LinkToHost> {
  const socket = new WebSocket(`ws://${url.host}/link${url.search}`, { origin: url.origin });
  await once(socket, 'open');
  socket.on('error', () => undefined);
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    subscribe(listener) {
      socket.on('message', (bytes) => listener(JSON.parse(String(bytes)) as HostMessage));
      return () => socket.close();
    },
  };
}

/** Starts the kiosk, and kills it while it saves. */
async function playUntilKilled(folders: string[], round: number, random: Random): Promise<Life> {
  const kiosk = spawn(process.execPath, [CLI, 'start', '--shell', 'none', ...folders], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: GIVE_UP_MS,
    killSignal: 'SIGKILL',
  });
  const ended = once(kiosk, 'exit');
  const life: Life = { savedMoves: [], acknowledged: [] };
  const countDown = planDeath(random, () => kiosk.kill('SIGKILL'));
  for await (const line of createInterface({ input: kiosk.stdout })) {
    if (!line.startsWith('http://')) continue;
    keepSaving(await connect(new URL(line)), round, {
      started: (savedMoves) => (life.savedMoves = savedMoves),
      acknowledged(score) {
        life.acknowledged.push(score);
        countDown();
      },
    });
  }
  await ended;
  return life;
}

/** `midWrite` counts the kills that left a half-made file behind. */
export async function killWhileSaving(rounds: number): Promise<Outcome & { midWrite: number }> {
  // Not the temporary folder, which may be in memory, where a write is over at once.
  mkdirSync('.cache', { recursive: true });
  const data = mkdtempSync('.cache/kills-');
  const config = join(data, 'tiltbox.toml');
  writeFileSync(config, NO_DEVICES);
  const folders = ['--data', data, '--config', config];
  const random = createRandom(1);
  const lives: Life[] = [];
  let midWrite = 0;
  try {
    for (let round = 1; round <= rounds; round++) {
      showProgress(`kill ${round} of ${rounds}`);
      lives.push(await playUntilKilled(folders, round, random));
      if (readdirSync(data).some((name) => name.endsWith('.tmp'))) midWrite++;
    }
    const listed = execFileSync(process.execPath, [CLI, 'scores', 'list', '--json', ...folders], {
      stdio: 'pipe',
    });
    return { ...audit(lives, JSON.parse(String(listed)) as Boards, readdirSync(data)), midWrite };
  } finally {
    showProgress('');
    rmSync(data, { recursive: true });
  }
}
