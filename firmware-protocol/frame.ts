/** The longest line either end reads, not counting its LF or CRLF. */
export const MAX_LINE_BYTES = 128;

/** The most that is read of a line before its terminal escapes are taken out. */
export const MAX_RAW_LINE_BYTES = 1024;

/** A window title, which CircuitPython sends; a colour or cursor move; and the short escapes of a terminal's reset. */
// eslint-disable-next-line no-control-regex -- Escapes are made of control characters.
const TERMINAL_ESCAPE = /\x1b(?:\][^\x07\x1b]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-~]|[()][0-B]|[78=>cDEM])/g;

export type FrameFault = 'too-long' | 'not-ascii' | 'checksum';

/** The XOR of all the bytes. */
function checksumOf(body: string): number {
  let sum = 0;
  for (let index = 0; index < body.length; index++) sum ^= body.charCodeAt(index);
  return sum;
}

/** A message as it goes on the wire, with its checksum and LF. */
export function frame(body: string): string {
  return `${body}*${checksumOf(body).toString(16).toUpperCase().padStart(2, '0')}\n`;
}

/** Takes the line ending, terminal escapes and the checksum, if any, off a line. */
export function unframe(line: string): { body: string } | { fault: FrameFault } {
  if (line.length > MAX_RAW_LINE_BYTES) return { fault: 'too-long' };
  const text = line.replace(/\r?\n?$/, '').replace(TERMINAL_ESCAPE, '');
  if (text.length > MAX_LINE_BYTES) return { fault: 'too-long' };
  if (/[^\t -~]/.test(text)) return { fault: 'not-ascii' };
  const star = text.indexOf('*');
  if (star < 0) return { body: text };
  const [body, sum] = [text.slice(0, star), text.slice(star + 1).trim()];
  const matches = /^[0-9a-f]{1,2}$/i.test(sum) && parseInt(sum, 16) === checksumOf(body);
  return matches ? { body } : { fault: 'checksum' };
}
