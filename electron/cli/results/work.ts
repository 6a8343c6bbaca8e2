import { randomUUID } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { say } from '../../../apps/kit/say.ts';
import { gamesFolders, readGameTitles } from '../../catalogue/game-scan.ts';
import { findPlace } from '../../computer/place.ts';
import { DEFAULT_CONFIG, readConfigFile } from '../../config/index.ts';
import { unzipBackup, zipBackup } from '../../export/backup/archive.ts';
import { readZip } from '../../export/backup/find.ts';
import { makeBackup, readDataFolder, resultsIn } from '../../export/backup/make.ts';
import { finishRestore, stageRestore } from '../../export/backup/restore.ts';
import { bootFolder } from '../../export/boot-partition.ts';
import { Fault } from '../../export/fault.ts';
import { localDate } from '../../export/local-date.ts';
import { type Parcel, writeParcel } from '../../export/parcel.ts';
import { resultFiles } from '../../export/results/files.ts';
import { saveParcel } from '../../export/save.ts';
import type { StickState } from '../../ipc/stick.ts';
import { asOnlyKiosk } from '../../shells/one-kiosk.ts';
import { readSettings } from '../../storage/settings-store.ts';
import { defaultConfigFile } from '../../system/paths.ts';
import { causeOf } from '../../system/text-file.ts';
import { loadTranslator } from '../../system/translator.ts';
import type { Folders } from '../options.ts';

const ADVICE: Record<StickState, string> = {
  safe: ' on the stick. It is safe to pull it out.',
  eject: ' on the stick. Eject it before you pull it out.',
};

async function makeParcel(
  kind: Parcel['kind'],
  { dataDir, configFile = defaultConfigFile() }: Folders,
): Promise<Parcel> {
  const config = await readConfigFile(configFile).catch(() => DEFAULT_CONFIG);
  if (kind === 'backup') {
    const backup = await makeBackup({ dataDir, configFile, moved: { skins: config.skins } }, new Date());
    if (backup.caveat) console.warn(say(backup.caveat));
    return { kind, zip: await zipBackup(backup) };
  }
  const translator = await loadTranslator(config.language ?? (await readSettings(dataDir)).language);
  const results = await resultsIn(await readDataFolder(dataDir));
  const titles = await readGameTitles(gamesFolders(dataDir, bootFolder(findPlace())));
  return { kind, files: await resultFiles(results, translator, new Date(), titles) };
}

export async function save(
  kind: Parcel['kind'],
  folders: Folders,
  { folder, boot }: { folder?: string; boot: boolean },
): Promise<string> {
  if (folder !== undefined && boot) throw new Error('name a folder or give --boot, but not both');
  const parcel = await makeParcel(kind, folders);
  if (folder === undefined) {
    let ending = ' on the boot partition.';
    const path = await saveParcel(
      findPlace(),
      boot ? 'boot' : 'stick',
      parcel,
      (state) => (ending = ADVICE[state]),
    );
    return `Saved ${path}${ending}`;
  }
  try {
    await mkdir(folder, { recursive: true });
    return `Saved ${resolve(folder, await writeParcel(folder, parcel, new Date()))}`;
  } catch (error) {
    throw new Error(`Cannot save in ${folder}: ${causeOf(error)}.`, { cause: error });
  }
}

export async function restore(file: string, folders: Folders, isAgreed: boolean): Promise<string> {
  const { dataDir, configFile = defaultConfigFile() } = folders;
  const zip = await readZip(file).catch((error: unknown) => {
    throw error instanceof Fault ? error : new Error(`Cannot read ${file}: ${causeOf(error)}.`);
  });
  const backup = await unzipBackup(zip);
  const { made, scores, events, tournaments, ownFiles, hasConfig } = backup.summary;
  const holds =
    `This backup is whole, and was made on ${localDate(new Date(made))}.\n` +
    `Scores: ${scores}. Events: ${events}. Tournaments: ${tournaments}. Levels, skins and game files: ${ownFiles}. ` +
    `Config file: ${hasConfig ? 'yes' : 'no'}.`;
  if (!isAgreed) return `${holds}\nNothing was changed. To restore it, add --yes.`;

  let replaced = '';
  await asOnlyKiosk(dataDir, async () => {
    const target = { place: findPlace(), dataDir, configFile };
    // A power cut may have left an earlier one half done.
    await finishRestore(target);
    replaced = await stageRestore(dataDir, backup, randomUUID());
    const problem = await finishRestore(target);
    if (problem) throw new Error(say(problem));
  });
  return `${holds}\nRestored. What it replaced is in ${join(dataDir, replaced)}.`;
}
