// A page in the user's own browser outlives its host. It can reconnect only if the next host has the same address.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDurably } from '../system/durable-file.ts';
import { type Loopback, type LoopbackOptions, openLoopback } from './loopback.ts';

const ADDRESS = /^http:\/\/[\d.]+:(\d+)\/\?token=([0-9a-f]{48})\b/;
/** The file holds the token. */
const OWNER_ONLY = 0o600;

/** Takes this data folder's last address, unless its port is in use or another is asked for. */
export async function reopenLoopback(options: LoopbackOptions & { dataDir: string }): Promise<Loopback> {
  const file = join(options.dataDir, 'last-address.txt');
  const [, port, token] = ADDRESS.exec(await readFile(file, 'utf8').catch(() => '')) ?? [];
  if (token && [0, Number(port)].includes(options.port)) {
    const same = await openLoopback({ ...options, port: Number(port) }, token).catch(() => undefined);
    if (same) return same;
  }
  const loopback = await openLoopback(options);
  // A data folder that cannot be written has a notice of its own.
  await writeDurably(file, `${loopback.url}\n`, OWNER_ONLY).catch(() => undefined);
  return loopback;
}
