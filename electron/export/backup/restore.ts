// A restore has two halves, so that a power cut leaves all of the old box or all of the new one.
// `stageRestore` unpacks beside the data, and its last write, the plan, decides the matter.
// `finishRestore` runs before the data is opened. It only renames, and can be run again from any point.
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Text } from '../../../apps/kit/text.ts';
import { causeWords } from '../../catalogue/asset-folder.ts';
import { gameIdOf } from '../../catalogue/game-id.ts';
import type { Place } from '../../computer/place.ts';
import { stickFaults } from '../../ipc/stick-words.ts';
import { withLock } from '../../storage/lock.ts';
import { makeSubfolderDurably, syncFolder, writeDurably } from '../../system/durable-file.ts';
import { codeOf } from '../../system/errors.ts';
import { sendConfig } from '../boot-partition.ts';
import { Fault } from '../fault.ts';
import type { Backup } from './archive.ts';
import { CONFIG_NAME, GAMES_FOLDER, isReplacedWhole, unlessMissing } from './contents.ts';

const STAGE = 'restoring';
const REPLACED = /^before-restore-(\d+)$/;
/** In a folder of replaced data: the id of the restore that made it. */
const ID_FILE = 'restore-id.txt';
const LOCK_PATIENCE_MS = 30_000;

interface Plan {
  id: string;
  /** The folder that takes what is replaced. */
  replaced: string;
  isOldDataOut: boolean;
}

export interface RestoreTarget {
  place: Place;
  dataDir: string;
  configFile: string;
}

const planFile = (dataDir: string): string => join(dataDir, STAGE, 'plan.json');
const numberOf = (name: string): number => Number(REPLACED.exec(name)?.[1] ?? 0);

/** The folders of what restores have replaced, the latest first. */
export async function listReplaced(dataDir: string): Promise<string[]> {
  const names = await readdir(dataDir).catch(() => []);
  return names.filter(numberOf).sort((a, b) => numberOf(b) - numberOf(a));
}

export async function wasRestored(dataDir: string, id: string): Promise<boolean> {
  const [latest = ''] = await listReplaced(dataDir);
  return (await readFile(join(dataDir, latest, ID_FILE), 'utf8').catch(() => '')) === id;
}

/** If it rejects, the box is as it was. Resolves to the name of the folder that will keep what is replaced. */
export async function stageRestore(dataDir: string, { data, config }: Backup, id: string): Promise<string> {
  const stage = join(dataDir, STAGE);
  if (existsSync(planFile(dataDir))) throw new Fault('restore.unfinished', { cause: stage });
  try {
    await rm(stage, { recursive: true, force: true });
    for (const folder of [stage, join(stage, 'data')]) await makeSubfolderDurably(folder);
    for (const [path, bytes] of Object.entries(data)) {
      await makeSubfolderDurably(dirname(join(stage, 'data', path)));
      await writeDurably(
        join(stage, 'data', path),
        Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
      );
    }
    if (config) await writeDurably(join(stage, CONFIG_NAME), Buffer.from(config));
    const [latest = ''] = await listReplaced(dataDir);
    const plan: Plan = { id, replaced: `before-restore-${numberOf(latest) + 1}`, isOldDataOut: false };
    // Made now, so that the second half needs next to no room.
    await makeSubfolderDurably(join(stage, 'replaced'));
    await writeDurably(join(stage, 'replaced', ID_FILE), id);
    await writeDurably(planFile(dataDir), JSON.stringify(plan));
    return plan.replaced;
  } catch (error) {
    await rm(planFile(dataDir), { force: true }).catch(() => undefined);
    if (!existsSync(planFile(dataDir)))
      await rm(stage, { recursive: true, force: true }).catch(() => undefined);
    throw ['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '') ? new Fault('backup.noRoom') : error;
  }
}

/** A name is there twice if the box was played between two tries. Both are kept. */
async function setAside(dataDir: string, name: string, replaced: string): Promise<void> {
  let to = join(replaced, name);
  for (let number = 2; existsSync(to); number++) to = join(replaced, `${name}.${number}`);
  await rename(join(dataDir, name), to);
}

/** A game that the backup lacks stays on the box. */
async function swapGames(staged: string, dataDir: string, replaced: string): Promise<void> {
  const gamesIn = (folder: string): string => join(folder, GAMES_FOLDER);
  const names = await readdir(gamesIn(staged)).catch(unlessMissing);
  if (!names) return;
  for (const folder of [dataDir, replaced]) await makeSubfolderDurably(gamesIn(folder));
  const ids = names.map((name) => gameIdOf(name) ?? name);
  for (const old of await readdir(gamesIn(dataDir)))
    if (ids.includes(gameIdOf(old) ?? old)) await setAside(gamesIn(dataDir), old, gamesIn(replaced));
  for (const name of names) await rename(join(gamesIn(staged), name), join(gamesIn(dataDir), name));
  for (const folder of [replaced, dataDir, staged]) await syncFolder(gamesIn(folder));
}

async function swapData({ dataDir, configFile }: RestoreTarget, plan: Plan): Promise<void> {
  const staged = join(dataDir, STAGE, 'data');
  const replaced = join(dataDir, plan.replaced);
  if (!plan.isOldDataOut) {
    if (!existsSync(replaced)) await rename(join(dataDir, STAGE, 'replaced'), replaced);
    const config = await readFile(configFile).catch(unlessMissing);
    if (config) await writeDurably(join(replaced, CONFIG_NAME), config);
    for (const name of (await readdir(dataDir)).filter(isReplacedWhole))
      await setAside(dataDir, name, replaced);
    for (const folder of [replaced, dataDir]) await syncFolder(folder);
    await writeDurably(planFile(dataDir), JSON.stringify({ ...plan, isOldDataOut: true }));
  }
  await swapGames(staged, dataDir, replaced);
  for (const name of (await readdir(staged)).filter(isReplacedWhole)) {
    if (existsSync(join(dataDir, name))) await setAside(dataDir, name, replaced);
    await rename(join(staged, name), join(dataDir, name));
  }
  for (const folder of [replaced, dataDir, staged]) await syncFolder(folder);
}

/** A config that cannot be put in its place is left where its owner can find it. */
async function swapConfig({ place, dataDir, configFile }: RestoreTarget): Promise<Text | undefined> {
  const config = await readFile(join(dataDir, STAGE, CONFIG_NAME)).catch(unlessMissing);
  if (!config || (await readFile(configFile).catch(() => undefined))?.equals(config)) return undefined;
  try {
    if (place.isBox) await sendConfig(place, config);
    else await writeDurably(await realpath(configFile).catch(() => configFile), config);
    return undefined;
  } catch {
    const file = join(dataDir, `restored-${CONFIG_NAME}`);
    await writeDurably(file, config);
    return stickFaults('restore.noConfig', { file });
  }
}

/** Does nothing unless a restore was staged. It never rejects, and resolves to what the operator must be told. */
export async function finishRestore(target: RestoreTarget): Promise<Text | undefined> {
  const { dataDir } = target;
  if (!existsSync(join(dataDir, STAGE))) return undefined;
  try {
    return await withLock(dataDir, LOCK_PATIENCE_MS, async () => {
      const plan = await readFile(planFile(dataDir), 'utf8').catch(unlessMissing);
      if (plan) await swapData(target, JSON.parse(plan) as Plan);
      const problem = plan ? await swapConfig(target) : undefined;
      await rm(planFile(dataDir), { force: true });
      await syncFolder(join(dataDir, STAGE));
      await rm(join(dataDir, STAGE), { recursive: true });
      return problem;
    });
  } catch (error) {
    return stickFaults('restore.unfinished', { cause: causeWords(error) });
  }
}
