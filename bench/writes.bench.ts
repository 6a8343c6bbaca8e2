// How much the host writes while P2048 is played at two moves a second, in the real page, counted by the kernel.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { MOVE_EVENTS } from '../apps/2048/rules.ts';
import { createEventLog } from '../apps/kit/replay.ts';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { startKiosk } from '../e2e/rigs/kiosk.ts';
import { chromiumShell, CLI } from '../e2e/rigs/shell.ts';
import { readReplayFile } from '../electron/storage/replay-file.ts';
import { DIRECTIONS } from '../firmware-protocol/action.ts';
import { type Bench, printTable, verdict } from './report.ts';

const LONG_GAME_CACHE = '.cache/p2048-moves.txt';
const MOVE_MS = 500;
/** The perfect game has 85 moves left after 97,000. */
const MOVES_PLAYED = 80;
const TARGET = 1.2;
const GAMES = ['2048', 'p2048', 'connect4', 'jumper', 'flappy'];

interface Box {
  name: string;
  scores: number;
  savedMoves: number;
}

const EMPTY: Box = { name: 'empty', scores: 0, savedMoves: 2 };
const FULL: Box = { name: '5,000 scores, a 97,000-move save', scores: 5000, savedMoves: 97_000 };

/** Played by the AI, once. It is saved as a player's own, so that its points count. */
function perfectGame(): string {
  if (!existsSync(LONG_GAME_CACHE)) {
    const flags = '2048 autoplay --rules p2048 --ai best --games 1 --seed 1 --json'.split(' ');
    const printed = execFileSync(process.execPath, [CLI, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
    mkdirSync('.cache', { recursive: true });
    writeFileSync(LONG_GAME_CACHE, (JSON.parse(String(printed)) as { moves: string }).moves);
  }
  return readFileSync(LONG_GAME_CACHE, 'utf8');
}

function eventsOf(moves: string): string {
  const log = createEventLog();
  for (const move of moves) log.add(move);
  return log.text();
}

function fillFolder(folder: string, { scores, savedMoves }: Box, moves: string): void {
  const write = (name: string, data: unknown): void =>
    writeFileSync(join(folder, name), JSON.stringify({ version: 1, counter: 1, data }));
  const board = Array.from({ length: scores / GAMES.length }, (_, index) => ({
    id: crypto.randomUUID(),
    initials: 'ABC',
    score: scores - index,
    date: new Date().toISOString(),
  }));
  const boards = Object.fromEntries(GAMES.map((game) => [game, board]));
  for (const name of ['scores.json', 'scores.copy.json']) write(name, boards);
  const replay = { version: 1, seed: 1, options: {}, events: eventsOf(moves.slice(0, savedMoves)) };
  write('save-p2048.json', { runId: crypto.randomUUID(), replay });
}

/** `disk` is what the process has had sent to the disk, in whole pages. `calls` is every byte, to sockets too. */
function bytesWritten(pid: number): { disk: number; calls: number } {
  const text = readFileSync(`/proc/${pid}/io`, 'utf8');
  const count = (name: string): number => Number(new RegExp(`^${name}: (\\d+)`, 'm').exec(text)?.[1]);
  return { disk: count('write_bytes'), calls: count('wchar') };
}

/** Gives kilobytes a minute. */
async function measure(
  browser: Browser,
  command: string,
  box: Box,
  moves: string,
): Promise<{ disk: number; calls: number }> {
  const kiosk = await startKiosk(chromiumShell(browser, command), {
    prepareData: (folder) => fillFolder(folder, box, moves),
  });
  try {
    await kiosk.play('p2048');
    await sleep(4000);
    const played = moves.slice(0, box.savedMoves + MOVES_PLAYED);
    const before = bytesWritten(kiosk.hostPid);
    for (const move of played.slice(box.savedMoves)) {
      const direction = DIRECTIONS.find((each) => MOVE_EVENTS[each] === move);
      kiosk.send(`BTN ${direction} 1`, `BTN ${direction} 0`);
      await sleep(MOVE_MS);
    }
    // The last writes come a few seconds after the last move.
    await sleep(6000);
    const after = bytesWritten(kiosk.hostPid);
    const { replay } = await readReplayFile(join(kiosk.dataDir, 'save-p2048.json'));
    if (replay.events !== eventsOf(played))
      throw new Error(`Not every move was saved on the box "${box.name}".`);
    const perMinute = (bytes: number): number => (bytes / 1000) * (60_000 / (MOVES_PLAYED * MOVE_MS));
    return { disk: perMinute(after.disk - before.disk), calls: perMinute(after.calls - before.calls) };
  } finally {
    await kiosk.close();
  }
}

const bench: Bench = async ({ peers }) => {
  const moves = perfectGame();
  const browser = await launchChromium();
  const rows: Record<string, string>[] = [];
  try {
    for (const [build, command] of Object.entries({
      this: CLI,
      ...(peers.tiltbox && { peer: peers.tiltbox }),
    })) {
      const empty = await measure(browser, command, EMPTY, moves);
      const full = await measure(browser, command, FULL, moves);
      if (empty.disk === 0)
        console.warn('The temporary folder is in memory. Set TMPDIR to a folder on a disk.');
      for (const [counted, key] of [
        ['to the disk', 'disk'],
        ['in all write calls', 'calls'],
      ] as const) {
        const ratio = full[key] / empty[key];
        const figures = { [EMPTY.name]: empty[key].toFixed(1), [FULL.name]: full[key].toFixed(1) };
        rows.push({ build, counted, ...figures, ratio: ratio.toFixed(2), result: verdict(ratio <= TARGET) });
      }
    }
  } finally {
    await browser.close();
  }
  printTable(`Kilobytes written a minute (target: a ratio of at most ${TARGET})`, rows);
};

export default bench;
