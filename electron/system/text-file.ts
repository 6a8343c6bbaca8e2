import { createReadStream } from 'node:fs';
import { decoderFor } from './encoding.ts';
import { codeOf, messageOf } from './errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is using it',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EIO: 'the disk reports an error',
};

/** Why a file could not be read or written, in plain words: "the disk is full". */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}

function formatBytes(count: number): string {
  if (count % 2 ** 20 === 0) return `${count / 2 ** 20} MiB`;
  return count % 2 ** 10 === 0 ? `${count / 2 ** 10} KiB` : `${count} bytes`;
}

/** Rejects with the code `EFBIG` as soon as it has seen more than `maxBytes`. */
export async function collectBytes(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    total += chunk.length;
    if (total > maxBytes)
      throw Object.assign(new Error(`it is larger than ${formatBytes(maxBytes)}`), { code: 'EFBIG' });
  }
  return Buffer.concat(chunks);
}

export function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  return collectBytes(createReadStream(path), maxBytes);
}

/** Text as editors save it (UTF-8, UTF-16 or Windows "ANSI"), with no byte-order mark and `\n` line ends. */
export function decodeText(bytes: Buffer): string {
  const decoder = decoderFor(bytes);
  return (decoder.write(bytes) + (decoder.end() ?? ''))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n');
}

/** Reads a file that a person saved. Rejects with one line naming it and the cause; the error keeps its `code`. */
export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  try {
    return decodeText(await readBytes(path, maxBytes));
  } catch (error) {
    throw Object.assign(new Error(`Cannot read ${path}: ${causeOf(error)}.`), { code: codeOf(error) });
  }
}
