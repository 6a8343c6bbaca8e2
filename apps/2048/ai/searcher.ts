import type { Direction } from '../../../firmware-protocol/action.ts';
import { type CancelToken, isCancelled } from '../../kit/cancel.ts';
import { type Advice, type Method, methodOf, type Question } from './advice.ts';
import { type Kernel, loadKernel, type ReadAiFile } from './kernels.ts';

/** One worker's share of a question: the directions that it is to rate. */
export interface SearchRequest {
  token: CancelToken;
  question: Question;
  directions: Direction[];
}

export type Reply = { id: number; plan: Advice[] } | { error: string };

/** The message handler of a worker, in the page or under Node. Each kernel loads when it is first asked for. */
export function createSearcher(
  read: ReadAiFile,
  reply: (reply: Reply) => void,
): (request: SearchRequest) => Promise<void> {
  const kernels: Partial<Record<Method, Promise<Kernel>>> = {};
  let running: SearchRequest | undefined;
  const isStopped = (): boolean => !running || isCancelled(running.token);

  return async (request) => {
    try {
      const method = methodOf(request.question);
      const kernel = await (kernels[method] ??= loadKernel(method, read, isStopped));
      running = request;
      if (isStopped()) return;
      const plan = kernel.search(request.question, request.directions);
      if (!isStopped()) reply({ id: request.token.id, plan });
    } catch (error) {
      reply({ error: `The 2048 AI failed: ${String(error)}` });
    }
  };
}
