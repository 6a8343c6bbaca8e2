import { DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { createCanceller } from '../../kit/cancel.ts';
import { slide } from '../board.ts';
import { type Advice, adviceFrom, methodOf, type Question, type Ratings } from './advice.ts';
import type { SearchRequest, Reply } from './searcher.ts';

/** A worker that runs `createSearcher`. */
export interface SearchWorker {
  postMessage(request: SearchRequest): void;
  terminate(): unknown;
}

export interface WorkerPool {
  /** The moves to make from here, in order. Empty if the game is over, or if the search was stopped. */
  advise(question: Question): Promise<Advice[]>;
  /** Ends the search under way. A new question does so too. */
  stop(): void;
  close(): void;
}

interface PendingSearch {
  shares: number;
  plans: Advice[][];
  resolve(plan: Advice[]): void;
  reject(error: Error): void;
}

function combine(plans: Advice[][]): Advice[] {
  if (plans.length === 1) return plans.flat();
  return adviceFrom(plans.flat().reduce<Ratings>((all, { ratings }) => ({ ...all, ...ratings }), {}));
}

/** Shares out the directions of rollouts among up to `size` workers, which start when they are first needed. */
export function createWorkerPool(
  size: number,
  startWorker: (onReply: (reply: Reply) => void) => SearchWorker,
): WorkerPool {
  const canceller = createCanceller();
  const workers: SearchWorker[] = [];
  let pending: PendingSearch | undefined;

  function onReply(reply: Reply): void {
    if ('error' in reply) return pending?.reject(new Error(reply.error));
    if (!canceller.isCurrent(reply.id) || !pending) return;
    if (pending.plans.push(reply.plan) === pending.shares) pending.resolve(combine(pending.plans));
  }

  function stop(): void {
    canceller.cancel();
    pending?.resolve([]);
    pending = undefined;
  }

  return {
    stop,
    advise(question) {
      stop();
      const legal = DIRECTIONS.filter((direction) => slide(question.board, direction).moved);
      if (legal.length === 0) return Promise.resolve([]);
      // The other searches weigh the directions against each other as they go.
      const shares = methodOf(question) === 'rollouts' ? Math.min(size, legal.length) : 1;
      const token = canceller.next();
      return new Promise((resolve, reject) => {
        pending = { shares, plans: [], resolve, reject };
        for (let share = 0; share < shares; share++) {
          const directions = legal.filter((_, index) => index % shares === share);
          (workers[share] ??= startWorker(onReply)).postMessage({ token, question, directions });
        }
      });
    },
    close() {
      stop();
      for (const worker of workers.splice(0)) worker.terminate();
    },
  };
}
