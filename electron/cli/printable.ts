import { format } from 'node:util';

/** What a terminal obeys instead of showing, but for tabs and line feeds, and the marks that reverse text. */
const OBEYED = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** Spells out control characters as JSON does, so that a line of JSON still means the same. */
export function printable(text: string): string {
  return text.replace(OBEYED, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A name from a file, a device or an argument can reach any message, so the console itself is guarded. */
export function keepConsolePrintable(): void {
  for (const method of ['log', 'info', 'warn', 'error'] as const) {
    const print = console[method];
    console[method] = (...parts: unknown[]) => print(printable(format(...parts)));
  }
}
