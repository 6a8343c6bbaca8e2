// Puts one file, or one folder of files, beside what was saved before. It never replaces anything.
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { syncFolder } from '../system/durable-file.ts';
import { codeOf } from '../system/errors.ts';
import { localDate } from './local-date.ts';

/** At the top of the stick and of the boot partition. */
export const HOME_FOLDER = 'Tiltbox';
/** Ends the name of whatever is not yet whole. */
const UNFINISHED = '.part';

export type Files = Record<string, Uint8Array>;
export type Parcel = { kind: 'backup'; zip: Uint8Array } | { kind: 'results'; files: Files };

/** The number tells saves apart and orders them, since the clock may be wrong. */
export function nextName(parcel: Parcel, taken: readonly string[], now: Date): string {
  const pattern = new RegExp(`^${parcel.kind}-(\\d+)`, 'i');
  const numbers = taken.map((name) => BigInt(pattern.exec(name)?.[1] ?? 0));
  const number = numbers.reduce((most, each) => (each > most ? each : most), 0n) + 1n;
  const name = `${parcel.kind}-${String(number).padStart(3, '0')}-${localDate(now).slice(0, 10)}`;
  return parcel.kind === 'backup' ? `${name}.zip` : name;
}

async function writeNew(path: string, bytes: Uint8Array): Promise<void> {
  const handle = await open(path, 'wx');
  try {
    await handle.writeFile(bytes);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function writeFolder(folder: string, files: Files): Promise<void> {
  await mkdir(folder);
  for (const [name, bytes] of Object.entries(files)) await writeNew(join(folder, name + UNFINISHED), bytes);
  for (const name of Object.keys(files)) await rename(join(folder, name + UNFINISHED), join(folder, name));
  await syncFolder(folder);
}

/** Resolves to its name in `folder`. What a pulled stick has left there stays, since FAT may not survive its removal. */
export async function writeParcel(folder: string, parcel: Parcel, now: Date): Promise<string> {
  // Not recursive: a stick that has just gone must not be made again as a folder.
  await mkdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
  const name = nextName(parcel, await readdir(folder), now);
  const draft = join(folder, name + UNFINISHED);
  try {
    await (parcel.kind === 'backup' ? writeNew(draft, parcel.zip) : writeFolder(draft, parcel.files));
    await rename(draft, join(folder, name));
  } catch (error) {
    // What was there already is another writer's.
    if (codeOf(error) !== 'EEXIST') await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(folder);
  return name;
}
