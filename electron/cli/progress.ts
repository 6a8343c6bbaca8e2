import { printable } from './printable.ts';

/** Rewrites one line on the terminal; an empty text clears it. Silent when stderr is not a terminal. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${printable(text)}`);
}
