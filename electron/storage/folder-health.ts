import { constants, existsSync } from 'node:fs';
import { access, readFile, realpath, stat, statfs } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

const MIN_FREE_BYTES = 64 * 1024;
const MEMORY_FILESYSTEMS = ['tmpfs', 'ramfs', 'devtmpfs', 'rootfs'];

interface Mount {
  point: string;
  type: string;
  options: string;
}

/** One line of the kernel's tables of mounts, where a space in a path is written in octal. */
export function mountFields(line: string): string[] {
  const character = (_: string, octal: string): string => String.fromCharCode(parseInt(octal, 8));
  return line.split(' ').map((field) => field.replace(/\\([0-7]{3})/g, character));
}

function mountOf(path: string, mountTable: string): Mount | undefined {
  return mountTable
    .split('\n')
    .map(mountFields)
    .map(([, point = '', type = '', options = '']) => ({ point, type, options }))
    .filter(({ point }) => point !== '' && `${path}/`.startsWith(point === '/' ? point : `${point}/`))
    .sort((a, b) => a.point.length - b.point.length)
    .at(-1);
}

/** Whether what is written at this path stays in memory. `mountTable` is the text of /proc/mounts. */
export function isVolatile(path: string, mountTable: string): boolean {
  const mount = mountOf(path, mountTable);
  if (mount?.type !== 'overlay') return MEMORY_FILESYSTEMS.includes(mount?.type ?? '');
  // An overlay is as lasting as its upper layer. Older Pi OS keeps that in /upper, a tmpfs hidden in the initramfs.
  const [, upper = ''] = /(?:^|,)upperdir=([^,]+)/.exec(mount.options) ?? [];
  return upper.startsWith('/upper/') || MEMORY_FILESYSTEMS.includes(mountOf(upper, mountTable)?.type ?? '');
}

/**
 * Looks at a data folder, or at where it would be made, without writing to it.
 * Rejects with a system error if it is read-only, full or not ours.
 */
export async function checkFolder(folder: string): Promise<'lasting' | 'volatile'> {
  let existing = resolve(folder);
  // On Windows even the top of the path may be missing: a drive that is not plugged in.
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  if (!(await stat(existing)).isDirectory()) throw Object.assign(new Error('a file'), { code: 'ENOTDIR' });
  await access(existing, constants.W_OK);
  const { bavail, bfree, blocks, bsize } = await statfs(existing);
  const freeBytes = (process.getuid?.() === 0 ? bfree : bavail) * bsize;
  if (blocks > 0 && freeBytes < MIN_FREE_BYTES) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  if (process.platform !== 'linux') return 'lasting';
  const mountTable = await readFile('/proc/mounts', 'utf8').catch(() => '');
  return isVolatile(await realpath(existing), mountTable) ? 'volatile' : 'lasting';
}
