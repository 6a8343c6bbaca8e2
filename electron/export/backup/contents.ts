// What of a box goes into a backup. Locks, keys and whatever else lies in the data folder stay out, and stay put.
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { GAMES } from '../../../apps/index.ts';
import { GAME_STORAGE_FOLDER } from '../../storage/game-storage-store.ts';
import { codeOf } from '../../system/errors.ts';
import { Fault } from '../fault.ts';
import type { Files } from '../parcel.ts';

export const CONFIG_NAME = 'tiltbox.toml';

const MIB = 1024 * 1024;
export const MOST_BYTES = 128 * MIB;
export const MOST_FILES = 20_000;
/** The same with its headers and its list of contents. */
export const MOST_ZIP_BYTES = MOST_BYTES + 16 * MIB;
const MOST_DEPTH = 16;

export const GAMES_FOLDER = 'games';
/** The makers' own files. */
export const OWN_FOLDERS = [...new Set(GAMES.flatMap(({ assets }) => assets?.folder ?? [])), GAMES_FOLDER];
const STORED_FOLDERS = ['events', 'ghosts', 'undo', GAME_STORAGE_FOLDER];
const STORED_FILE =
  /^((scores|running|settings|wiring|events|tournaments)(\.copy)?|(save|replay)-.+)\.(json|journal)(\.damaged-\d+)?$|^scores-backup-.+\.csv$|^last-good\.toml$/;
const PASSING_FILE = /\.\d+-\d+\.tmp$|^folder\.lock$/;

/** Whether this name at the top of the data folder is backed up, and so may come from a restore. */
export function isBoxData(name: string): boolean {
  return STORED_FILE.test(name) || STORED_FOLDERS.includes(name) || OWN_FOLDERS.includes(name);
}

/** Dropped-in games are taken one by one, since a backup may have had no room for some of them. */
export const isReplacedWhole = (name: string): boolean => isBoxData(name) && name !== GAMES_FOLDER;

export function tooBig(): Fault {
  return new Fault('backup.tooBig', { size: MOST_BYTES / MIB, files: MOST_FILES });
}

/** A file may go at any moment, as a replay does when its score is beaten. */
export function unlessMissing(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT') return undefined;
  throw error;
}

/** All but the dropped-in games, by path with forward slashes. `moved` has the folders that the config keeps elsewhere. */
export async function readBoxData(dataDir: string, moved: Record<string, string | null>): Promise<Files> {
  const found = new Map<string, string>();
  let bytes = 0;

  async function visit(path: string, parts: string[]): Promise<void> {
    const stats = await stat(path).catch(unlessMissing);
    if (stats?.isFile()) {
      found.set(parts.join('/'), path);
      bytes += stats.size;
    }
    if (bytes > MOST_BYTES || found.size > MOST_FILES || parts.length > MOST_DEPTH) throw tooBig();
    if (!stats?.isDirectory()) return;
    for (const name of await readdir(path)) {
      if (!PASSING_FILE.test(name) && isPlainPart(name)) await visit(join(path, name), [...parts, name]);
    }
  }

  const names = (await readdir(dataDir).catch(unlessMissing)) ?? [];
  for (const name of names.filter(isReplacedWhole).filter(isPlainPart))
    await visit(join(dataDir, name), [name]);
  for (const [name, path] of Object.entries(moved)) if (path) await visit(path, [name]);

  const files: Files = {};
  for (const [name, path] of found) {
    const content = await readFile(path).catch(unlessMissing);
    if (content) files[name] = content;
  }
  return files;
}

/** Whether one part of a path stays in its folder, on every system. */
export function isPlainPart(part: string): boolean {
  return !/^[. ]*$|[/\\\0]/.test(part) && (process.platform !== 'win32' || !part.includes(':'));
}
