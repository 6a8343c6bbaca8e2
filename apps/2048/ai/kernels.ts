import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { type Board, rankOf } from '../board.ts';
import { type Advice, adviceFrom, type Method, type Question, type Ratings } from './advice.ts';

export const ROLLOUTS_PER_DIRECTION = 1000;
export const NETWORK_FILE = 'network.bin';

/** Reads a built kernel or its data, by file name. */
export type ReadAiFile = (name: string) => Promise<ArrayBuffer | Uint8Array>;

export interface Kernel {
  /** The moves to make from here, in order, out of these first directions. Only rollouts skip the work on the others. */
  search(question: Question, directions: readonly Direction[]): Advice[];
  /** The moves that the kernel has tried since it was loaded. */
  nodes(): number;
  memoryBytes(): number;
}

interface Exports {
  memory: { buffer: ArrayBuffer };
  BOARD: { value: number };
  nodes: { value: number };
}

interface Expectimax extends Exports {
  WEIGHTS: { value: number };
  RATINGS: { value: number };
  rate(): void;
}

interface Rollouts extends Exports {
  meanGain(direction: number, games: number, seed: number, fixedSpawns: boolean): number;
}

interface Beam extends Exports {
  PLAN: { value: number };
  plan(): number;
}

/** Kernels give a negative value for a direction that is no move. */
function rateEach(directions: readonly Direction[], rate: (index: number) => number): Ratings {
  const ratings: Ratings = {};
  for (const direction of directions) {
    const rating = rate(DIRECTIONS.indexOf(direction));
    if (rating >= 0) ratings[direction] = rating;
  }
  return ratings;
}

function searchByExpectimax(kernel: Expectimax): Kernel['search'] {
  const risks = new Float32Array(kernel.memory.buffer, kernel.RATINGS.value, DIRECTIONS.length);
  return (_question, directions) => {
    kernel.rate();
    return adviceFrom(rateEach(directions, (index) => 1 - (risks[index] ?? Infinity)));
  };
}

function searchByRollouts(kernel: Rollouts): Kernel['search'] {
  return ({ moveNumber, variant }, directions) =>
    adviceFrom(
      rateEach(directions, (index) =>
        kernel.meanGain(index, ROLLOUTS_PER_DIRECTION, moveNumber * 4 + index, variant === 'p2048'),
      ),
    );
}

function searchByBeam(kernel: Beam): Kernel['search'] {
  const stride = 1 + DIRECTIONS.length;
  return () =>
    Array.from({ length: kernel.plan() }, (_, move) => {
      const offset = kernel.PLAN.value + move * stride * Int16Array.BYTES_PER_ELEMENT;
      const [chosen = 0, ...reach] = new Int16Array(kernel.memory.buffer, offset, stride);
      const ratings = rateEach(DIRECTIONS, (index) => (reach[index] ?? -1) / (reach[chosen] ?? 1));
      return { direction: DIRECTIONS[chosen] ?? 'up', ratings };
    });
}

function write({ memory }: Exports, address: number, bytes: ArrayLike<number>): void {
  new Uint8Array(memory.buffer).set(bytes, address);
}

/** Once `isStopped` is true, a search returns early and its answer means nothing. */
export async function loadKernel(
  method: Method,
  read: ReadAiFile,
  isStopped: () => boolean,
): Promise<Kernel> {
  const module = await WebAssembly.compile((await read(`${method}.wasm`)) as ArrayBuffer);
  const { exports } = await WebAssembly.instantiate(module, { host: { isStopped } });
  const kernel = exports as unknown as Expectimax & Rollouts & Beam;
  if (method === 'expectimax') {
    const network = await read(NETWORK_FILE);
    // Wrapping an array that is bytes already would copy all its megabytes.
    write(kernel, kernel.WEIGHTS.value, network instanceof Uint8Array ? network : new Uint8Array(network));
  }
  const search = { expectimax: searchByExpectimax, rollouts: searchByRollouts, beam: searchByBeam }[method](
    kernel,
  );
  const setBoard = (board: Board): void => write(kernel, kernel.BOARD.value, board.map(rankOf));
  return {
    search(question, directions) {
      setBoard(question.board);
      return search(question, directions);
    },
    nodes: () => kernel.nodes.value,
    memoryBytes: () => kernel.memory.buffer.byteLength,
  };
}
