import { fetchAiFile } from '../../kit/view/ai-file.ts';
import { createSearcher, type SearchRequest } from '../ai/searcher.ts';

// A plan has hundreds of moves, and the page reads them faster from JSON than from a copy.
const search = createSearcher(fetchAiFile, (reply) => postMessage(JSON.stringify(reply)));
addEventListener('message', ({ data }: MessageEvent<SearchRequest>) => void search(data));
