import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { createSearcher } from '../../apps/2048/ai/searcher.ts';
import { aiFilePath } from '../system/paths.ts';

parentPort?.on(
  'message',
  createSearcher(
    (name) => readFile(aiFilePath(name)),
    (reply) => parentPort?.postMessage(reply),
  ),
);
