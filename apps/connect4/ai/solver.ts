import { CELLS, type Position, winScore } from '../board.ts';
import { bitsOf } from './bits.ts';

export const KERNEL_FILE = 'connect4.wasm';

interface Kernel {
  probe(own: bigint, filled: bigint, target: number): number;
  provenColumn(): number;
  nodeCount(): number;
  clearTable(): void;
  weightsAddress(): number;
  memory: WebAssembly.Memory;
}

/** A move, and the exact score that it gives the side that makes it. */
export interface Solution {
  column: number;
  score: number;
}

/** Exact answers for positions that are not finished. What it learns speeds up later ones. */
export interface Solver {
  /** A move of best exact score. A move whose score is `known` saves work, and wins a tie. */
  solve(position: Position, known?: Solution): Solution;
  /** Whether the side to move can score this much or more. */
  reaches(position: Position, target: number): boolean;
  /** Runs `work`, but gives it up, with no result, once it has searched about this many nodes. */
  within<Result>(nodeLimit: number, work: () => Result): Result | undefined;
  /** The nodes searched since the solver was made. */
  nodes(): number;
  memoryBytes(): number;
  forget(): void;
  /** Orders moves by these weights from now on, laid out as in kernel/ordering-weights.ts. */
  orderBy(weights: readonly number[]): void;
}

export interface SolverOptions {
  /** The table has 2 to this power buckets of 16 bytes, from `SMALLEST_TABLE_BITS` to 26. */
  tableBits?: number;
  /** For guesser.ts alone: with fewer than all plies searched in full, no answer is exact. */
  fullPlies?: number;
}

/** With fewer, an entry could be taken for that of another position. */
export const SMALLEST_TABLE_BITS = 17;

/** Wins and losses with a score beyond this are so near that it costs little to look for them first. */
const QUICK_SCORE = 6;

/** The score to ask about next. Questions near a draw cost most, and each warms the table for the next one out. */
function nextTarget(lower: number, upper: number, moveCount: number): number {
  if (lower < 0 && upper > 0) {
    if (upper > QUICK_SCORE) return Math.trunc((upper * 2) / 3) + 1;
    if (lower < -QUICK_SCORE) return Math.trunc((lower * 2) / 3);
    return moveCount % 2 === 0 ? 1 : 0;
  }
  if (upper - lower >= QUICK_SCORE) return Math.floor((lower + upper) / 2) + 1;
  return lower >= 0 ? lower + 1 : upper;
}

/** `onProgress` is called every few thousand nodes, and may throw to end the search. */
export function createSolver(
  module: WebAssembly.Module,
  onProgress: () => void = () => {},
  { tableBits = 22, fullPlies = CELLS }: SolverOptions = {},
): Solver {
  const outOfNodes = new Error('The search ran out of nodes.');
  let lastNode = Infinity;

  function checkIn(): void {
    onProgress();
    if (kernel.nodeCount() > lastNode) throw outOfNodes;
  }
  const kernel = new WebAssembly.Instance(module, { solver: { checkIn, tableBits, fullPlies } })
    .exports as unknown as Kernel;

  function solve(position: Position, known?: Solution): Solution {
    const { own, filled } = bitsOf(position);
    // This starts one below the worst score, so that at least one probe succeeds and names a move.
    let best = known ?? { column: 0, score: -winScore(position.length + 2) - 1 };
    let upper = winScore(position.length + 1);
    while (best.score < upper) {
      const target = known ? best.score + 1 : nextTarget(best.score, upper, position.length);
      const bound = kernel.probe(own, filled, target);
      if (bound >= target) best = { column: kernel.provenColumn(), score: bound };
      else upper = bound;
    }
    return best;
  }

  function reaches(position: Position, target: number): boolean {
    const { own, filled } = bitsOf(position);
    return kernel.probe(own, filled, target) >= target;
  }

  function within<Result>(nodeLimit: number, work: () => Result): Result | undefined {
    lastNode = kernel.nodeCount() + nodeLimit;
    try {
      return work();
    } catch (error) {
      if (error === outOfNodes) return undefined;
      throw error;
    } finally {
      lastNode = Infinity;
    }
  }

  return {
    solve,
    reaches,
    within,
    nodes: kernel.nodeCount,
    memoryBytes: () => kernel.memory.buffer.byteLength,
    forget: kernel.clearTable,
    orderBy: (weights) => new Int32Array(kernel.memory.buffer, kernel.weightsAddress()).set(weights),
  };
}
