import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Results } from '../../ipc/event.ts';
import { stickFaults } from '../../ipc/stick-words.ts';
import { withLock } from '../../storage/lock.ts';
import { openStore } from '../../storage/store.ts';
import { readBytes } from '../../system/text-file.ts';
import type { Files } from '../parcel.ts';
import type { Backup } from './archive.ts';
import { OWN_FOLDERS, readBoxData, unlessMissing } from './contents.ts';
import { readGames } from './games.ts';

const LOCK_PATIENCE_MS = 10_000;
const MOST_CONFIG_BYTES = 1024 * 1024;

export interface BoxFiles {
  dataDir: string;
  configFile: string;
  /** Asset folders that the config keeps outside the data folder, by name. */
  moved: Record<string, string | null>;
}

const isOwnFile = (path: string): boolean => OWN_FOLDERS.includes(path.split('/')[0] ?? '');

/** Opening a store may mend its files, so this opens a copy. */
export async function resultsIn(data: Files): Promise<Results[]> {
  const folder = await mkdtemp(join(tmpdir(), 'tiltbox-results-'));
  try {
    for (const [path, bytes] of Object.entries(data)) {
      if (isOwnFile(path) || /^(ghosts|undo|game-storage)\//.test(path)) continue;
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), bytes);
    }
    const ignore = (): void => undefined;
    const store = await openStore({
      folder,
      now: () => new Date(),
      send: ignore,
      setNotice: ignore,
      log: ignore,
    });
    return await store.allResults().finally(store.close);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Under the folder's lock, so that no score is caught on its way from one file to another. */
export async function readDataFolder(dataDir: string, moved: BoxFiles['moved'] = {}): Promise<Files> {
  const reading = withLock(dataDir, LOCK_PATIENCE_MS, () => readBoxData(dataDir, moved));
  return (await reading.catch(unlessMissing)) ?? {};
}

/** A running kiosk passes its `results`, and is spared working them out again. */
export async function makeBackup(box: BoxFiles, made: Date, results?: Results[]): Promise<Backup> {
  const stored = await readDataFolder(box.dataDir, box.moved);
  const { files, leftOut } = await readGames(box.dataDir, stored);
  const data = { ...stored, ...files };
  const config = await readBytes(box.configFile, MOST_CONFIG_BYTES).catch(unlessMissing);
  const all = results ?? (await resultsIn(data));
  const summary = {
    made: made.toISOString(),
    scores: all.flatMap(({ boards }) => Object.values(boards)).reduce((sum, { length }) => sum + length, 0),
    events: all.filter(({ event }) => event).length,
    tournaments: all.flatMap(({ tournaments }) => tournaments).length,
    ownFiles: Object.keys(data).filter(isOwnFile).length,
    hasConfig: config !== undefined,
  };
  const [title] = leftOut;
  const caveat = title && stickFaults('backup.gamesLeftOut', { title, amount: leftOut.length });
  return { summary, data, config, ...(caveat && { caveat }) };
}
