import type { Direction } from '../../../firmware-protocol/action.ts';
import { type Advice, type Method, methodOf, type Question } from './advice.ts';
import { type Kernel, loadKernel, type ReadAiFile } from './kernels.ts';

/** A worker's share of a question. It is wanted for as long as `wanted[0]` equals its ticket. */
export interface Order {
  ticket: number;
  wanted: Int32Array;
  question: Question;
  directions: Direction[];
}

export type Reply = { ticket: number; plan: Advice[] } | { error: string };

/** The inside of a worker, in the page or under Node. Each kernel loads when it is first asked for. */
export function createSearcher(
  read: ReadAiFile,
  reply: (reply: Reply) => void,
): (order: Order) => Promise<void> {
  const kernels: Partial<Record<Method, Promise<Kernel>>> = {};
  let running: Order | undefined;
  const isStopped = (): boolean => !running || Atomics.load(running.wanted, 0) !== running.ticket;

  return async (order) => {
    try {
      const method = methodOf(order.question);
      const kernel = await (kernels[method] ??= loadKernel(method, read, isStopped));
      running = order;
      if (isStopped()) return;
      const plan = kernel.search(order.question, order.directions);
      if (!isStopped()) reply({ ticket: order.ticket, plan });
    } catch (error) {
      reply({ error: `The 2048 AI failed: ${String(error)}` });
    }
  };
}
