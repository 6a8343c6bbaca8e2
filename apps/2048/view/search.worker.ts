import { fetchAiFile } from '../../kit/view/ai-file.ts';
import { createSearcher, type Order } from '../ai/searcher.ts';

const search = createSearcher(fetchAiFile, (reply) => postMessage(reply));
addEventListener('message', ({ data }: MessageEvent<Order>) => void search(data));
