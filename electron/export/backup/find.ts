// Lists and reads the backups on a stick, on the boot partition, and among what restores have replaced.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Place } from '../../computer/place.ts';
import type { BackupSource, StickState } from '../../ipc/stick.ts';
import { readBytes } from '../../system/text-file.ts';
import { bootFolder } from '../boot-partition.ts';
import { Fault } from '../fault.ts';
import { HOME_FOLDER } from '../parcel.ts';
import { withStick } from '../stick.ts';
import { type Backup, unzipBackup } from './archive.ts';
import { CONFIG_NAME, MOST_ZIP_BYTES, tooBig } from './contents.ts';
import { makeBackup } from './make.ts';
import { listReplaced } from './restore.ts';

const MOST_LISTED = 200;

export interface Search {
  place: Place;
  dataDir: string;
  from: BackupSource;
  onRelease(state: StickState): void;
}

/** Any zip in the Tiltbox folder, and those at the top that are named like a backup. A Mac's `._` twins are left out. */
async function listZips(top: string): Promise<string[]> {
  const zipsIn = async (folder: string): Promise<string[]> =>
    (await readdir(folder).catch(() => []))
      .filter((name) => /^[^.].*\.zip$/i.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return [
    ...(await zipsIn(join(top, HOME_FOLDER))).map((name) => `${HOME_FOLDER}/${name}`),
    ...(await zipsIn(top)).filter((name) => /backup|tiltbox/i.test(name)),
  ].slice(0, MOST_LISTED);
}

function withTop<Result>(search: Search, work: (top: string) => Promise<Result>): Promise<Result> {
  const { place, from, onRelease } = search;
  return from === 'boot' ? work(bootFolder(place)) : withStick(place, 'read', work, onRelease);
}

export async function listBackups(search: Search): Promise<string[]> {
  const names = await (search.from === 'replaced' ? listReplaced(search.dataDir) : withTop(search, listZips));
  if (names.length === 0) throw new Fault('backup.none');
  return names;
}

export async function readZip(path: string): Promise<Buffer> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Fault('backup.notOurs');
  if (stats.size > MOST_ZIP_BYTES) throw tooBig();
  return readBytes(path, MOST_ZIP_BYTES);
}

/** `name` must be one that `listBackups` gives, so the page cannot have any other file read. */
export async function readBackup(search: Search, name: string): Promise<Backup> {
  if (search.from === 'replaced') {
    if (!(await listReplaced(search.dataDir)).includes(name)) throw new Fault('backup.gone');
    const dataDir = join(search.dataDir, name);
    const box = { dataDir, configFile: join(dataDir, CONFIG_NAME), moved: {} };
    return makeBackup(box, (await stat(dataDir)).mtime);
  }
  const zip = await withTop(search, async (top) => {
    if (!(await listZips(top)).includes(name)) throw new Fault('backup.gone');
    return readZip(join(top, name));
  });
  return unzipBackup(zip);
}
