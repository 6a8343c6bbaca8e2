// Every stored JSON file is `{ "version": 1, "counter": N, "data": ... }`, in one copy or two.
import { existsSync } from 'node:fs';
import { readFile, rename, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';
import type { Text } from '../../apps/kit/text.ts';
import { storageWords } from '../ipc/words.ts';
import { writeDurably } from '../system/durable-file.ts';
import { codeOf } from '../system/errors.ts';
import { decodeText } from '../system/text-file.ts';
import { NewerFileError, storageError } from './failures.ts';

const VERSION = 1;

export interface StoredFile<Data> {
  /** One path for each copy. */
  paths: string[];
  schema: z.ZodType<Data>;
  maxBytes: number;
}

/** What a file holds. `extras` are its keys beside `data`, which a reader that does not know them passes over. */
export interface Content<Data> {
  data: Data;
  extras?: Record<string, unknown>;
}

/** The content is that of the good copy with the highest counter, if there is one. */
export interface Found<Data> extends Partial<Content<Data>> {
  counter: number;
  damagedPaths: string[];
  /** Whether a copy is damaged, or missing or behind while another is good. */
  needsRepair: boolean;
}

/** Hears what a repair did. `lost` is false when another copy stood in. */
export type RepairListener = (text: Text, lost: boolean) => void;

type Copy<Data> =
  | ({ kind: 'good'; counter: number; bytes: Buffer } & Content<Data>)
  | { kind: 'missing' }
  | { kind: 'damaged' }
  | { kind: 'inaccessible'; error: unknown };

const versionSchema = z.object({ version: z.number() });
const envelopeSchema = z.looseObject({ version: z.literal(VERSION), counter: z.int().min(0) });

export function copiesOf(folder: string, name: string, copies: 1 | 2, extension = 'json'): string[] {
  return [name, `${name}.copy`].slice(0, copies).map((file) => join(folder, `${file}.${extension}`));
}

/** Copies are nearly always alike, so one with the bytes of `previous` is not parsed again. */
async function readCopy<Data>(
  file: StoredFile<Data>,
  path: string,
  previous?: Copy<Data>,
): Promise<Copy<Data>> {
  let bytes: Buffer;
  let json: unknown;
  try {
    const stats = await stat(path);
    if (!stats.isFile() || stats.size > file.maxBytes) return { kind: 'damaged' };
    bytes = await readFile(path);
    if (previous?.kind === 'good' && previous.bytes.equals(bytes)) return previous;
    json = JSON.parse(decodeText(bytes));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return { kind: 'missing' };
    return error instanceof SyntaxError ? { kind: 'damaged' } : { kind: 'inaccessible', error };
  }
  if ((versionSchema.safeParse(json).data?.version ?? 0) > VERSION) throw new NewerFileError(basename(path));
  const envelope = envelopeSchema.safeParse(json).data;
  const content = envelope && file.schema.safeParse(envelope.data);
  if (!envelope || !content?.success) return { kind: 'damaged' };
  return { kind: 'good', bytes, counter: envelope.counter, data: content.data, extras: envelope };
}

/** Changes nothing on disk. Rejects if a copy is from a newer version, or if the disk will not give any. */
export async function readStored<Data>(file: StoredFile<Data>): Promise<Found<Data>> {
  const copies: Copy<Data>[] = [];
  for (const path of file.paths) copies.push(await readCopy(file, path, copies.at(-1)));
  const good = copies.filter((copy) => copy.kind === 'good').sort((a, b) => b.counter - a.counter);
  const [best] = good;
  const inaccessible = copies.find((copy) => copy.kind === 'inaccessible');
  if (!best && inaccessible) throw inaccessible.error;
  const damagedPaths = file.paths.filter((_, at) => !['good', 'missing'].includes(copies[at]?.kind ?? ''));
  const current = good.filter((copy) => copy.counter === best?.counter);
  return {
    data: best?.data,
    extras: best?.extras,
    counter: best?.counter ?? 0,
    damagedPaths,
    needsRepair: best ? current.length < copies.length : damagedPaths.length > 0,
  };
}

/** Renames unreadable files out of the way. They are numbered, not dated, because a Pi may have no clock. */
export async function setAside(paths: string[], lost: boolean, onRepair: RepairListener): Promise<void> {
  for (const path of paths) {
    let number = 1;
    while (existsSync(`${path}.damaged-${number}`)) number++;
    await rename(path, `${path}.damaged-${number}`);
    const file = basename(path);
    const names = { file, newName: `${file}.damaged-${number}` };
    onRepair(storageWords(lost ? 'setAside' : 'setAsideNoLoss', names), lost);
  }
}

/** Writes each copy in turn, whatever is there now. */
export async function writeCopies<Data>(
  file: StoredFile<Data>,
  counter: number,
  { data, extras }: Content<Data>,
): Promise<void> {
  const bytes = Buffer.from(`${JSON.stringify({ version: VERSION, counter, ...extras, data })}\n`);
  if (bytes.length > file.maxBytes) throw storageError('FILE_FULL');
  for (const path of file.paths) await writeDurably(path, bytes);
}

/** Sets aside what is unreadable, then writes the content, if there is any. Gives the file's new counter. */
export async function writeStored<Data>(
  file: StoredFile<Data>,
  content: Content<Data> | undefined,
  onRepair: RepairListener,
): Promise<number> {
  const found = await readStored(file);
  await setAside(found.damagedPaths, found.data === undefined, onRepair);
  if (content) await writeCopies(file, found.counter + 1, content);
  return found.counter + 1;
}
