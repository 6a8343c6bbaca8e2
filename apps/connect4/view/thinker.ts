import type { Finding, Task } from '../ai/tasks.ts';

export interface Order {
  id: number;
  task: Task;
  /** In shared memory, because a busy worker reads no messages. It gives up once this is not `id`. */
  wantedId: Int32Array;
}

export type Report = { id: number; finding: Finding } | { id: number; error: unknown };

/** A worker that works on one task at a time. It starts with its first task. */
export interface Thinker {
  /** Stops the present task at once, unless this is the same one. Returns whether it was another. */
  setTask(task: Task | undefined): boolean;
  dispose(): void;
}

export function createThinker(
  onFinding: (finding: Finding) => void,
  fail: (error: unknown) => void,
): Thinker {
  const wantedId = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  let worker: Worker | undefined;
  let present: Task | undefined;

  function startWorker(): Worker {
    const started = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    started.onerror = ({ message }) => fail(new Error(message || 'The computer player did not load.'));
    started.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.id !== Atomics.load(wantedId, 0)) return;
      if ('finding' in data) onFinding(data.finding);
      else fail(data.error);
    };
    return started;
  }

  function setTask(task: Task | undefined): boolean {
    if (JSON.stringify(task) === JSON.stringify(present)) return false;
    present = task;
    const id = Atomics.add(wantedId, 0, 1) + 1;
    if (task) (worker ??= startWorker()).postMessage({ id, task, wantedId } satisfies Order);
    return true;
  }

  return {
    setTask,
    dispose() {
      setTask(undefined);
      worker?.terminate();
    },
  };
}
