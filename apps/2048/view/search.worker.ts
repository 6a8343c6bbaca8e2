import { fetchAiFile } from '../../kit/view/ai-file.ts';
import { createSearcher, type SearchRequest } from '../ai/searcher.ts';

const search = createSearcher(fetchAiFile, (reply) => postMessage(reply));
addEventListener('message', ({ data }: MessageEvent<SearchRequest>) => void search(data));
