import { createRandom } from '../../kit/random.ts';
import type { Position } from '../board.ts';
import type { Level } from '../levels.ts';
import { BOOK_FILE, type Book, decodeBook } from './book.ts';
import { type Blunder, findBlunder, rateColumns, type Rating } from './coach.ts';
import { minimaxMove } from './minimax.ts';
import { createPerfectPlayer, type PerfectPlayer } from './perfect.ts';
import { createSolver, KERNEL_FILE, type Solver } from './solver.ts';

export type Task =
  | { kind: 'move'; position: Position; level: Level; seed: number }
  | { kind: 'solve' | 'ponder' | 'hint' | 'coach' | 'review'; position: Position };

export type TaskResult =
  | { kind: 'move' | 'hint'; column: number }
  | { kind: 'solve'; score: number }
  | { kind: 'coach'; rating: Rating }
  | { kind: 'review'; blunder: Blunder | undefined };

interface LoadedSolver {
  solver: Solver;
  book: Book;
  perfect: PerfectPlayer;
}

export type Ai = (task: Task) => AsyncGenerator<TaskResult>;

/**
 * The whole AI, as the kiosk's workers and the command line run it. The solver, with its large table, is
 * loaded only once a task needs it. `onProgress` is called all through a search, and may throw to end it.
 */
export function createAi(readFile: (name: string) => Promise<Uint8Array>, onProgress: () => void): Ai {
  let loading: Promise<LoadedSolver> | undefined;

  async function load(): Promise<LoadedSolver> {
    const [kernel, bookBytes] = await Promise.all([readFile(KERNEL_FILE), readFile(BOOK_FILE)]);
    const solver = createSolver(await WebAssembly.compile(kernel as Uint8Array<ArrayBuffer>), onProgress);
    const book = decodeBook(bookBytes);
    return { solver, book, perfect: createPerfectPlayer(solver, book) };
  }

  return async function* work(task) {
    const { kind, position } = task;
    if (kind === 'move' && task.level !== 'perfect') {
      const random = createRandom(task.seed + position.length);
      yield { kind, column: minimaxMove(position, Number(task.level), random) };
      return;
    }
    const { solver, book, perfect } = await (loading ??= load());
    if (kind === 'move' || kind === 'hint') yield { kind, column: perfect.move(position) };
    else if (kind === 'solve') yield { kind, score: solver.solve(position).score };
    else if (kind === 'review') yield { kind, blunder: findBlunder(solver, book, position) };
    else if (kind === 'ponder') perfect.ponder(position);
    else for (const rating of rateColumns(solver, book, position)) yield { kind, rating };
  };
}
