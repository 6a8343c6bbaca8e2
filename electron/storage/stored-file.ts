// Every stored file is `{ "version": 1, "counter": N, "data": ... }`, in one copy or two.
import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { codeOf } from '../system/errors.ts';
import { writeDurably } from '../system/durable-file.ts';
import { decodeText, readBytes } from '../system/text-file.ts';

const VERSION = 1;
/** The `code` of the error for a file that a later Tiltbox wrote. */
export const NEWER_VERSION = 'NEWER_VERSION';

export interface StoredFile<Data> {
  /** One path for each copy. */
  paths: string[];
  schema: z.ZodType<Data>;
  maxBytes: number;
  /** The last good content seen. Full boards take long enough to parse that a press could wait for it. */
  parsed?: { bytes: Buffer; counter: number; data: Data };
}

export interface Found<Data> {
  /** From the good copy with the highest counter, if there is one. */
  data: Data | undefined;
  counter: number;
  damagedPaths: string[];
  /** Whether a copy is damaged, or missing or behind while another is good. */
  needsRepair: boolean;
}

/** What a repair did, in a sentence. `lost` is false when another copy stood in. */
export type RepairListener = (text: string, lost: boolean) => void;

type Copy<Data> =
  | { kind: 'good'; counter: number; data: Data }
  | { kind: 'missing' }
  | { kind: 'damaged' }
  | { kind: 'inaccessible'; error: unknown };

const versionSchema = z.object({ version: z.number() });
const envelopeSchema = z.object({ version: z.literal(VERSION), counter: z.int().min(0), data: z.unknown() });

export function copiesOf(folder: string, name: string, copies: 1 | 2): string[] {
  return [`${name}.json`, `${name}.copy.json`].slice(0, copies).map((file) => join(folder, file));
}

async function readCopy<Data>(file: StoredFile<Data>, path: string): Promise<Copy<Data>> {
  let bytes: Buffer;
  let json: unknown;
  try {
    bytes = await readBytes(path, file.maxBytes);
    if (file.parsed?.bytes.equals(bytes)) return { kind: 'good', ...file.parsed };
    json = JSON.parse(decodeText(bytes));
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT') return { kind: 'missing' };
    const isDamage = error instanceof SyntaxError || code === 'EFBIG' || code === 'EISDIR';
    return isDamage ? { kind: 'damaged' } : { kind: 'inaccessible', error };
  }
  if ((versionSchema.safeParse(json).data?.version ?? 0) > VERSION) {
    const text = `${basename(path)} is from a newer version of Tiltbox, and is left untouched`;
    throw Object.assign(new Error(text), { code: NEWER_VERSION });
  }
  const envelope = envelopeSchema.safeParse(json).data;
  const content = envelope && file.schema.safeParse(envelope.data);
  if (!envelope || !content?.success) return { kind: 'damaged' };
  file.parsed = { bytes, counter: envelope.counter, data: content.data };
  return { kind: 'good', ...file.parsed };
}

/** Changes nothing on disk. Rejects if a copy is from a newer version, or if the disk will not give any. */
export async function readStored<Data>(file: StoredFile<Data>): Promise<Found<Data>> {
  const copies = await Promise.all(file.paths.map((path) => readCopy(file, path)));
  const good = copies.filter((copy) => copy.kind === 'good').sort((a, b) => b.counter - a.counter);
  const [best] = good;
  const inaccessible = copies.find((copy) => copy.kind === 'inaccessible');
  if (!best && inaccessible) throw inaccessible.error;
  const damagedPaths = file.paths.filter((_, at) => !['good', 'missing'].includes(copies[at]?.kind ?? ''));
  const current = good.filter((copy) => copy.counter === best?.counter);
  return {
    data: best?.data,
    counter: best?.counter ?? 0,
    damagedPaths,
    needsRepair: best ? current.length < copies.length : damagedPaths.length > 0,
  };
}

/** Numbered rather than dated, because a Pi may have no clock. */
async function setAside(path: string): Promise<string> {
  let number = 1;
  while (existsSync(`${path}.damaged-${number}`)) number++;
  await rename(path, `${path}.damaged-${number}`);
  return `${basename(path)}.damaged-${number}`;
}

/** Sets aside what `found` could not read, then writes `data`, if any, to each copy in turn. */
export async function writeStored<Data>(
  file: StoredFile<Data>,
  found: Found<Data>,
  data: Data | undefined,
  onRepair: RepairListener,
): Promise<void> {
  const counter = found.counter + 1;
  const bytes = Buffer.from(`${JSON.stringify({ version: VERSION, counter, data })}\n`);
  if (bytes.length > file.maxBytes) throw new Error('there is more than its file may hold');
  for (const path of found.damagedPaths) {
    const lost = found.data === undefined;
    const outcome = lost ? '' : ' Nothing was lost.';
    onRepair(
      `${basename(path)} was unreadable, and is set aside as ${await setAside(path)}.${outcome}`,
      lost,
    );
  }
  if (data === undefined) return;
  file.parsed = { bytes, counter, data };
  for (const path of file.paths) await writeDurably(path, bytes);
}
