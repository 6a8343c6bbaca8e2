import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { minimaxMove } from '../apps/connect4/ai/minimax.ts';
import { createPerfectPlayer } from '../apps/connect4/ai/perfect.ts';
import type { Solver } from '../apps/connect4/ai/solver.ts';
import { createRandom } from '../apps/kit/random.ts';
import * as rig from '../e2e/rigs/connect4.ts';
import { showProgress } from '../electron/cli/progress.ts';
import { cpuMs } from './2048/kernels.ts';
import { type Bench, percentile, printTable, spread, verdict } from './report.ts';

const ROUNDS = 3;
const REPLY_NODE_TARGET = 5_000_000;
const MS_PER_CLOCK_TICK = 10;

/** Node has no call for the CPU time of the children that have ended. */
function childrenCpuMs(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[13]) + Number(fields[14])) * MS_PER_CLOCK_TICK;
}

function timePeer(path: string, references: readonly rig.Reference[]): number {
  const input = references.map(({ position }) => `${position}\n`).join('');
  const before = childrenCpuMs();
  const { stdout, error } = spawnSync(path, { input, encoding: 'utf8' });
  if (error) throw new Error(`The peer ${path} did not run: ${error.message}`);
  if (stdout !== references.map(({ position, score }) => `${position} ${score}\n`).join('')) {
    throw new Error(`The peer ${path} did not print each position with its score.`);
  }
  return childrenCpuMs() - before;
}

/** Like the peer's command, it starts with an empty table and keeps it from one position to the next. */
function timeSolver(solver: Solver, references: readonly rig.Reference[]): { ms: number; nodes: number } {
  solver.forget();
  const [msBefore, nodesBefore] = [cpuMs(), solver.nodes()];
  for (const { position, score } of references) {
    const found = solver.solve(position).score;
    if (found !== score) throw new Error(`${position} scores ${score}, but the solver says ${found}.`);
  }
  return { ms: cpuMs() - msBefore, nodes: solver.nodes() - nodesBefore };
}

function benchSolver(solver: Solver, peer: string | undefined, counts: Record<string, number>): void {
  const rows = Object.entries(counts).map(([set, count]) => {
    const references = rig.readReferences(set).slice(0, count);
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      showProgress(`${set}, round ${round + 1} of ${ROUNDS}`);
      const peerMs = peer ? timePeer(peer, references) - timePeer(peer, []) : NaN;
      return { ...timeSolver(solver, references), peerMs };
    });
    const perPosition = (key: 'ms' | 'peerMs'): string => spread(rounds.map((round) => round[key] / count));
    const ratios = rounds.map(({ ms, peerMs }) => ms / peerMs);
    return {
      set: `${set}, first ${count}`,
      'nodes a position': Math.round((rounds[0]?.nodes ?? 0) / count).toLocaleString('en'),
      'ms a position': perPosition('ms'),
      ...(peer && {
        "Pons' ms": perPosition('peerMs'),
        'share of his time': spread(ratios, 2),
        'at most half': verdict(percentile(ratios, 50) <= 0.5),
      }),
    };
  });
  showProgress('');
  const memory = `${(solver.memoryBytes() / 1e6).toFixed(0)} MB`;
  printTable(`Connect 4 solver: one thread, no book, ${memory}, CPU time over ${ROUNDS} rounds`, rows);
  if (!peer) console.log("\nAdd --peer pons=PATH to time Pascal Pons' c4solver beside it.");
}

/** The hardest case: each game starts with an empty table, and the opponent leaves no time to think. */
function benchPerfect(solver: Solver, games: number): void {
  const perfect = createPerfectPlayer(solver, rig.loadBook());
  const matches = [0, 3].flatMap((level) => [true, false].map((starts) => ({ level, starts })));
  const rows = matches.map(({ level, starts }) => {
    const costs: number[] = [];
    const own: rig.Mover = (position) => {
      const before = solver.nodes();
      const column = perfect.move(position);
      costs.push(solver.nodes() - before);
      return column;
    };
    const results = Array.from({ length: games }, (_, seed) => {
      showProgress(`Perfect against level ${level}, game ${seed + 1} of ${games}`);
      const random = createRandom(seed);
      const other: rig.Mover = (position) => minimaxMove(position, level, random);
      solver.forget();
      return starts ? rig.resultOf(rig.playOut(own, other)) : -rig.resultOf(rig.playOut(other, own));
    });
    const wins = results.filter((result) => result > 0).length;
    return {
      against: `level ${level}`,
      moving: starts ? 'first' : 'second',
      won: `${wins} of ${games}`,
      replies: costs.length,
      'nodes, 99th percentile': percentile(costs, 99).toLocaleString('en'),
      most: percentile(costs, 100).toLocaleString('en'),
      target: verdict(percentile(costs, 99) < REPLY_NODE_TARGET && (!starts || wins === games)),
    };
  });
  showProgress('');
  printTable('Level perfect: 99% of replies under 5,000,000 nodes, and every game won when first', rows);
}

function benchLadder(games: number): void {
  const rows = [1, 2, 3, 4, 5].map((level) => {
    const results = rig.playMatch(level, level - 1, games);
    return { match: `level ${level} against ${level - 1}`, ...results };
  });
  printTable(`Levels: ${games} seeded games each, taking turns to start`, rows);
}

const bench: Bench = async ({ peers, full }) => {
  const solver = rig.loadSolver();
  const counts = full ? { L2_R2: 500, L1_R2: 100, L1_R3: 5 } : { L2_R2: 200, L1_R2: 10, L1_R3: 1 };
  if (rig.hasReferences()) benchSolver(solver, peers.pons, counts);
  else console.log(`\nSKIPPED the Connect 4 solver: no test sets in ${rig.REFERENCE_FOLDER}.`);
  benchPerfect(solver, full ? 200 : 20);
  benchLadder(full ? 400 : 60);
};

export default bench;
