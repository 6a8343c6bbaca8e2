import { join } from 'node:path';
import type { Finding } from './types.ts';

/** `FILE:LINE: words`, which an editor's terminal makes into a link. `path` is the game's. */
export function lineOf(path: string, { file, line, isFault, text }: Finding): string {
  const place = file ? join(path, file) + (line ? `:${line}` : '') : path;
  return `${place}: ${isFault ? '' : 'Warning: '}${text}`;
}
