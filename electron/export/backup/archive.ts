// A backup is a zip of `data/`, `tiltbox.toml` and a manifest with the checksum of each file.
import { createHash } from 'node:crypto';
import { setImmediate as pause } from 'node:timers/promises';
import { type UnzipFileInfo, unzipSync, Zip, ZipDeflate } from 'fflate';
import * as z from 'zod';
import type { Text } from '../../../apps/kit/text.ts';
import { type BackupSummary, backupSummarySchema } from '../../ipc/stick.ts';
import { packageVersion } from '../../system/paths.ts';
import { Fault } from '../fault.ts';
import type { Files } from '../parcel.ts';
import {
  CONFIG_NAME,
  isBoxData,
  isPlainPart,
  MOST_BYTES,
  MOST_FILES,
  MOST_ZIP_BYTES,
  tooBig,
} from './contents.ts';

const MANIFEST_NAME = 'tiltbox-backup.json';
const DATA = 'data/';
const FORMAT = 1;
/** The host pauses after so much work, since systemd restarts one that stops answering. */
const ZIP_STEP_BYTES = 128 * 1024;
const UNZIP_STEP_BYTES = 4 * 1024 * 1024;

export interface Backup {
  summary: BackupSummary;
  /** By path in the data folder. */
  data: Files;
  config?: Uint8Array;
  /** What whoever is making it must be told that it lacks. */
  caveat?: Text;
}

const versionsSchema = z.object({ format: z.int(), version: z.string() });
const manifestSchema = versionsSchema.extend({
  summary: backupSummarySchema,
  summarySha256: z.string(),
  sha256: z.record(z.string(), z.string()),
});

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
const sumOf = (summary: BackupSummary): string =>
  sha256(Buffer.from(JSON.stringify(backupSummarySchema.parse(summary))));

export async function zipBackup({ summary, data, config }: Backup): Promise<Buffer> {
  const files = Object.entries(data).map(([path, bytes]): [string, Uint8Array] => [DATA + path, bytes]);
  if (config) files.push([CONFIG_NAME, config]);
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });

  async function add(path: string, bytes: Uint8Array): Promise<void> {
    const entry = new ZipDeflate(path, { level: 3 });
    // A zip cannot hold a date before 1980, which is where a clock with no battery starts.
    entry.mtime = Math.max(Date.parse(summary.made), Date.UTC(1980, 0, 2));
    zip.add(entry);
    for (let at = 0; at === 0 || at < bytes.length; at += ZIP_STEP_BYTES) {
      entry.push(bytes.subarray(at, at + ZIP_STEP_BYTES), at + ZIP_STEP_BYTES >= bytes.length);
      await pause();
    }
  }

  const sums: Record<string, string> = {};
  for (const [path, bytes] of files) {
    sums[path] = sha256(bytes);
    await add(path, bytes);
  }
  const manifest = {
    format: FORMAT,
    version: packageVersion(),
    summary,
    summarySha256: sumOf(summary),
    sha256: sums,
  };
  await add(MANIFEST_NAME, Buffer.from(JSON.stringify(manifest, null, 2)));
  zip.end();
  return Buffer.concat(chunks);
}

function unzip(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Files {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof Fault ? error : new Fault('backup.damaged');
  }
}

/** Unpacks nothing, so a zip that is past the limits is refused at once. */
function listEntries(zip: Uint8Array): UnzipFileInfo[] {
  if (Buffer.from(zip.subarray(0, 2)).toString() !== 'PK') throw new Fault('backup.notOurs');
  const entries: UnzipFileInfo[] = [];
  let bytes = 0;
  unzip(zip, (entry) => {
    // Zipping it again on a computer adds entries for folders, and on a Mac one more for each file.
    if (entries.push(entry) > 3 * MOST_FILES || (bytes += entry.originalSize) > MOST_ZIP_BYTES)
      throw tooBig();
    if (
      !entry.name
        .replace(/[/\\]$/, '')
        .split(/[/\\]/)
        .every(isPlainPart)
    )
      throw new Fault('backup.unsafe');
    // No honest entry is much larger packed than unpacked.
    if (entry.size > entry.originalSize * 1.1 + 1024) throw new Fault('backup.damaged');
    return false;
  });
  return entries;
}

function readManifest(bytes: Uint8Array | undefined): z.infer<typeof manifestSchema> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Fault('backup.damaged');
  }
  const made = versionsSchema.safeParse(json).data;
  if (
    made &&
    (made.format > FORMAT || made.version.localeCompare(packageVersion(), 'en', { numeric: true }) > 0)
  )
    throw new Fault('backup.newer');
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest || sumOf(manifest.summary) !== manifest.summarySha256) throw new Fault('backup.damaged');
  const paths = Object.keys(manifest.sha256);
  if (paths.length > MOST_FILES + 1) throw tooBig();
  for (const path of paths.filter((each) => each !== CONFIG_NAME)) {
    const parts = path.slice(DATA.length).split('/');
    if (!path.startsWith(DATA) || !isBoxData(parts[0] ?? '') || !parts.every(isPlainPart))
      throw new Fault('backup.unsafe');
  }
  return manifest;
}

function inBatches(entries: UnzipFileInfo[]): Set<string>[] {
  const batches: Set<string>[] = [];
  let room = 0;
  for (const { name, originalSize } of entries) {
    if ((room -= originalSize) <= 0) {
      batches.push(new Set());
      room = UNZIP_STEP_BYTES - originalSize;
    }
    batches.at(-1)?.add(name);
  }
  return batches;
}

/** Rejects with a `Fault` unless every file is there, whole, and belongs on a box. */
export async function unzipBackup(zip: Uint8Array): Promise<Backup> {
  const entries = listEntries(zip);
  // One that was unpacked and zipped again may lie in a folder. Windows PowerShell writes backslashes.
  const slashed = (name: string): string => name.replaceAll('\\', '/').normalize();
  const [manifestName] = entries
    .map(({ name }) => name)
    .filter((name) => `/${slashed(name)}`.endsWith(`/${MANIFEST_NAME}`))
    .sort((a, b) => a.length - b.length);
  if (manifestName === undefined) throw new Fault('backup.notOurs');
  const top = slashed(manifestName).slice(0, -MANIFEST_NAME.length);
  const manifest = readManifest(unzip(zip, ({ name }) => name === manifestName)[manifestName]);

  const paths = new Map(Object.keys(manifest.sha256).map((path) => [slashed(top + path), path]));
  const wanted = entries.filter(({ name }) => paths.has(slashed(name)));
  if (wanted.reduce((sum, { originalSize }) => sum + originalSize, 0) > MOST_BYTES + 2 ** 20) throw tooBig();
  const backup: Backup = { summary: manifest.summary, data: {} };
  for (const batch of inBatches(wanted)) {
    for (const [name, bytes] of Object.entries(unzip(zip, (entry) => batch.has(entry.name)))) {
      const path = paths.get(slashed(name)) ?? '';
      if (sha256(bytes) !== manifest.sha256[path]) throw new Fault('backup.damaged');
      paths.delete(slashed(name));
      if (path === CONFIG_NAME) backup.config = bytes;
      else backup.data[path.slice(DATA.length)] = bytes;
    }
    await pause();
  }
  if (paths.size > 0) throw new Fault('backup.damaged');
  return backup;
}
