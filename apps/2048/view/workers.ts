import { DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { clamp } from '../../kit/maths.ts';
import type { Reply } from '../ai/searcher.ts';
import { createWorkerPool, type WorkerPool } from '../ai/worker-pool.ts';

/** The page's search workers. One core is left free to draw the screen. */
export function createPageWorkers(): WorkerPool {
  return createWorkerPool(clamp(navigator.hardwareConcurrency - 1, 1, DIRECTIONS.length), (onReply) => {
    const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<string>) => onReply(JSON.parse(data) as Reply);
    worker.onerror = ({ message }) => onReply({ error: message || "The 2048 AI's worker did not load." });
    return worker;
  });
}
