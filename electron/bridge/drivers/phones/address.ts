// Apart from the config's schema, so that the command line can check a flag without loading that.
import { isIP } from 'node:net';

export const ADDRESS_WANTED = '"auto", or one of this computer\'s addresses, such as "192.168.1.20"';

/** An IP address, `auto` for the box's own network, or nothing if the text is neither. */
export function readAddress(text: string): string | undefined {
  const word = text
    .trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$/, '$1');
  if (['auto', '0.0.0.0', '::'].includes(word)) return 'auto';
  if (word === 'localhost') return '127.0.0.1';
  return isIP(word) && !word.includes('%') ? word : undefined;
}
