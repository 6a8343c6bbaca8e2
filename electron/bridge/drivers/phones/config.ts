import { isIP } from 'node:net';
import * as z from 'zod';
import * as value from '../../config-values.ts';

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

export const phonesSchema = z.object({
  enabled: value.flag.default(false),
  address: value.spelled(ADDRESS_WANTED, readAddress).default('auto'),
  /** The first that is tried. If it is taken, the next is. */
  port: value.whole(1024, 65_000).default(8443),
});
export type PhonesConfig = z.output<typeof phonesSchema>;
