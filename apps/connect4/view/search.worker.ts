import { isCancelled } from '../../kit/cancel.ts';
import { fetchAiFile } from '../../kit/view/ai-file.ts';
import { createAi } from '../ai/tasks.ts';
import type { TaskRequest, TaskReply } from './ai-worker.ts';

let current: TaskRequest | undefined;
let queue = Promise.resolve();

const reply = (message: TaskReply): void => postMessage(message);

const ai = createAi(
  async (name) => new Uint8Array(await fetchAiFile(name)),
  () => {
    if (current && isCancelled(current.token)) throw new Error('The search was stopped.');
  },
);

async function runTask(request: TaskRequest): Promise<void> {
  if (isCancelled(request.token)) return;
  current = request;
  try {
    for await (const result of ai(request.task)) reply({ id: request.token.id, result });
  } catch (error) {
    if (!isCancelled(request.token)) reply({ id: request.token.id, error });
  }
}

onmessage = ({ data }: MessageEvent<TaskRequest>): void => {
  queue = queue.then(() => runTask(data));
};
