import { createRandom } from '../../kit/random.ts';
import { CENTRE_FIRST, isFinished, openColumns, type Position } from '../board.ts';
import type { Level } from '../levels.ts';
import { BOOK_FILE, type ReadableBook, openBook } from './book.ts';
import { type Blunder, findBlunder, rateColumns, type Rating } from './coach.ts';
import { createGuesser, type Guesser } from './guesser.ts';
import { minimaxMove } from './minimax.ts';
import { createPerfectPlayer, type PerfectPlayer } from './perfect.ts';
import { createSolver, KERNEL_FILE, type Solver } from './solver.ts';
import {
  decodeVerdictBook,
  VERDICT_BOOK_FILE,
  VERDICT_BOOK_PLIES,
  type VerdictBook,
} from './verdict-book.ts';

/** What decides the computer's moves. */
export interface Computer {
  level: Level;
  seed: number;
}

/**
 * `coach` rates a person's moves, and then those of each turn that can come next, which only fills the solver's
 * table. `coachAhead` does the latter while the computer is to move.
 */
export type Task =
  | ({ kind: 'move'; position: Position } & Computer)
  | { kind: 'coach' | 'coachAhead'; position: Position; computer?: Computer }
  | { kind: 'solve' | 'ponder' | 'hint' | 'review'; position: Position };

export type TaskResult =
  | { kind: 'move' | 'hint'; column: number }
  | { kind: 'solve'; score: number }
  | { kind: 'coach'; rating: Rating }
  | { kind: 'review'; blunder: Blunder | undefined };

interface LoadedSolver {
  solver: Solver;
  guesser: Guesser;
  book: ReadableBook;
  verdicts: VerdictBook;
  perfect: PerfectPlayer;
}

export type Ai = (task: Task) => AsyncGenerator<TaskResult>;

/** After this the coach shows its guesses, however little it has searched. */
const LONGEST_WAIT_MS = 300;
/**
 * Until it has searched this many positions, the solver is several times slower, because the system hands over
 * each page of its table at the first touch. The coach then guesses before it searches.
 */
const WARMING_NODES = 100_000;

function levelMove(position: Position, { level, seed }: Computer): number {
  return minimaxMove(position, Number(level), createRandom(seed + position.length));
}

/** Proves the verdicts of the next person's turn after these moves, which the computer answers if it plays. */
function coachAhead(loaded: LoadedSolver, position: Position, computer?: Computer): void {
  const { solver, book, verdicts, perfect } = loaded;
  const isInBook = position.length + (computer ? 1 : 0) < VERDICT_BOOK_PLIES;
  if (isInBook || isFinished(position)) return;
  let turn = position;
  if (computer) turn += computer.level === 'perfect' ? perfect.move(turn) : levelMove(turn, computer);
  if (!isFinished(turn)) Array.from(rateColumns(solver, book, turn, { verdicts }));
}

/**
 * The whole AI, as the kiosk's workers and the command line run it. The solver, with its large table, is
 * loaded only once a task needs it. `onProgress` is called all through a search, and may throw to end it.
 */
export function createAi(readFile: (name: string) => Promise<Uint8Array>, onProgress: () => void): Ai {
  let loading: Promise<LoadedSolver> | undefined;

  async function load(): Promise<LoadedSolver> {
    const [kernel, book, verdicts] = await Promise.all([
      readFile(KERNEL_FILE).then((bytes) => WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>)),
      readFile(BOOK_FILE).then(openBook),
      readFile(VERDICT_BOOK_FILE).then(decodeVerdictBook),
    ]);
    const solver = createSolver(kernel, onProgress);
    const guesser = createGuesser(kernel, onProgress);
    return { solver, guesser, book, verdicts, perfect: createPerfectPlayer(solver, book) };
  }

  return async function* work(task) {
    const { kind, position } = task;
    if (kind === 'move' && task.level !== 'perfect') {
      yield { kind, column: levelMove(position, task) };
      return;
    }
    const startedMs = Date.now();
    const loaded = await (loading ??= load());
    const { solver, book, verdicts, perfect } = loaded;
    if (kind === 'move' || kind === 'hint') yield { kind, column: perfect.move(position) };
    else if (kind === 'solve') yield { kind, score: solver.solve(position).score };
    else if (kind === 'review') yield { kind, blunder: findBlunder(solver, book, position, verdicts) };
    else if (kind === 'ponder') perfect.ponder(position);
    else if (kind === 'coachAhead') coachAhead(loaded, position, task.computer);
    else if (kind === 'coach') {
      const isCold = solver.nodes() < WARMING_NODES;
      const isLate = (): boolean => isCold || Date.now() - startedMs > LONGEST_WAIT_MS;
      for (const rating of rateColumns(solver, book, position, { ...loaded, isLate })) yield { kind, rating };
      for (const column of openColumns(position, CENTRE_FIRST))
        coachAhead(loaded, position + column, task.computer);
    }
  };
}
