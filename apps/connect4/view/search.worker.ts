import { fetchAiFile } from '../../kit/view/ai-file.ts';
import { createAi } from '../ai/tasks.ts';
import type { Order, Report } from './thinker.ts';

let current: Order | undefined;
let queue = Promise.resolve();

const isWanted = ({ id, wantedId }: Order): boolean => Atomics.load(wantedId, 0) === id;
const report = (message: Report): void => postMessage(message);

const ai = createAi(
  async (name) => new Uint8Array(await fetchAiFile(name)),
  () => {
    if (current && !isWanted(current)) throw new Error('The search was stopped.');
  },
);

async function carryOut(order: Order): Promise<void> {
  if (!isWanted(order)) return;
  current = order;
  try {
    for await (const finding of ai(order.task)) report({ id: order.id, finding });
  } catch (error) {
    if (isWanted(order)) report({ id: order.id, error });
  }
}

onmessage = ({ data }: MessageEvent<Order>): void => {
  queue = queue.then(() => carryOut(data));
};
