import { type CancelToken, createCanceller } from '../../kit/cancel.ts';
import type { Task, TaskResult } from '../ai/tasks.ts';

export interface TaskRequest {
  token: CancelToken;
  task: Task;
}

export type TaskReply = { id: number; result: TaskResult } | { id: number; error: unknown };

/** A worker that works on one task at a time. It starts with its first task. */
export interface AiWorker {
  /** Cancels the present task and starts this one. Returns false, and does nothing, if they are the same. */
  setTask(task: Task | undefined): boolean;
  dispose(): void;
}

export function createAiWorker(
  onResult: (result: TaskResult) => void,
  fail: (error: unknown) => void,
): AiWorker {
  const canceller = createCanceller();
  let worker: Worker | undefined;
  let present: Task | undefined;

  function startWorker(): Worker {
    const started = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    started.onerror = ({ message }) => fail(new Error(message || 'The computer player did not load.'));
    started.onmessage = ({ data }: MessageEvent<TaskReply>) => {
      if (!canceller.isCurrent(data.id)) return;
      if ('result' in data) onResult(data.result);
      else fail(data.error);
    };
    return started;
  }

  function setTask(task: Task | undefined): boolean {
    if (JSON.stringify(task) === JSON.stringify(present)) return false;
    present = task;
    const token = canceller.next();
    if (task) (worker ??= startWorker()).postMessage({ token, task } satisfies TaskRequest);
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
