// A journal is a file with one JSON value on each line. Adding a line costs the same however long it is.
import type * as z from 'zod';
import { appendDurably } from '../system/durable-file.ts';
import { codeOf } from '../system/errors.ts';
import { readBytes } from '../system/text-file.ts';

const MAX_BYTES = 32 * 1024 * 1024;

export interface Journal<Line> {
  /** The lines that could be read. */
  lines: Line[];
  bytes: number;
  /** `torn` is a last line that a power cut broke off, and which was therefore never acknowledged. */
  state: 'whole' | 'torn' | 'damaged';
}

function parseLine<Line>(text: string, schema: z.ZodType<Line>): Line | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** A missing journal is an empty one. Rejects only if the disk will not give it. */
export async function readJournal<Line>(path: string, schema: z.ZodType<Line>): Promise<Journal<Line>> {
  let bytes: Buffer;
  try {
    bytes = await readBytes(path, MAX_BYTES);
  } catch (error) {
    const code = codeOf(error);
    if (code !== 'ENOENT' && code !== 'EFBIG' && code !== 'EISDIR') throw error;
    return { lines: [], bytes: 0, state: code === 'ENOENT' ? 'whole' : 'damaged' };
  }
  // Only the box writes a journal, and the zeros that a power cut leaves must not make it look like UTF-16.
  const texts = new TextDecoder().decode(bytes).split('\n');
  const unended = texts.at(-1) ?? '';
  const lines: Line[] = [];
  let state: Journal<Line>['state'] = unended === '' ? 'whole' : 'torn';
  for (const text of texts.filter((each) => each.trim() !== '')) {
    const line = parseLine(text, schema);
    if (line !== undefined) lines.push(line);
    else if (text !== unended || !text.startsWith('{')) state = 'damaged';
  }
  return { lines, bytes: bytes.length, state };
}

/** Adds the lines to each copy in turn. Gives the bytes that one copy has grown by. */
export async function appendToJournal(paths: readonly string[], lines: readonly object[]): Promise<number> {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  for (const path of paths) await appendDurably(path, text);
  return Buffer.byteLength(text);
}
