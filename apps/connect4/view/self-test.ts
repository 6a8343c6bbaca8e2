import { createAiWorker } from './ai-worker.ts';

const LATE_POSITION = '2252576253462244111563365343671351441';
const MIDDLE_POSITIONS = ['32751571231557', '2416615552', '1616621455211'];

/** Has the real Connect 4 worker and kernel find the best column of each position. */
function bestColumns(positions: readonly string[]): Promise<number[]> {
  return new Promise((resolve, reject) => {
    const columns: number[] = [];
    const worker = createAiWorker((result) => {
      if (result.kind === 'move') columns.push(result.column);
      askNext();
    }, reject);
    function askNext(): void {
      const position = positions[columns.length];
      if (position) return void worker.setTask({ kind: 'move', position, level: 'perfect', seed: 1 });
      worker.dispose();
      resolve(columns);
    }
    askNext();
  });
}

export async function tryWorker(): Promise<string> {
  const [column] = await bestColumns([LATE_POSITION]);
  return `the Connect 4 solver answered column ${column}`;
}

export async function measureAi(): Promise<string> {
  const startedMs = performance.now();
  await bestColumns(MIDDLE_POSITIONS);
  const tookMs = Math.round(performance.now() - startedMs);
  const cores = navigator.hardwareConcurrency;
  return `${MIDDLE_POSITIONS.length} perfect Connect 4 moves in ${tookMs} ms, start-up included; ${cores} cores`;
}
