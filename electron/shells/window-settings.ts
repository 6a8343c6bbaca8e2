// The browser cannot start until these few settings are known. Reading them properly means loading every driver
// and schema, so they are remembered from the last launch for as long as the files that they came from stay the same.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { codeOf } from '../system/errors.ts';
import { defaultConfigFile } from '../system/paths.ts';
import type { KioskOptions } from './types.ts';

const FILE = 'last-window.json';
const SETTINGS_FILES = ['settings.json', 'settings.copy.json'];
const MAX_BYTES = 1024 * 1024;

type Folders = Pick<KioskOptions, 'configFile' | 'dataDir'>;

export interface WindowSettings extends Pick<Config, 'gpu' | 'shell' | 'screen' | 'soundOutput'> {
  /** The operator's stored choice of sound card. */
  menuSound: string;
}

/** Null if there is no such file. Throws if it cannot be read. */
function contentOf(path: string): string | null {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error(`${path} is not a small file.`);
    return readFileSync(path, 'latin1');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  }
}

/** All that the settings depend on. The stored settings change with every game's choices, so only one of them counts. */
function sourceOf({ configFile, dataDir }: Folders): string {
  const sounds = SETTINGS_FILES.map((name) =>
    contentOf(join(dataDir, name))?.match(/"soundOutput":\s*".*?"/g),
  );
  return JSON.stringify([configFile, contentOf(configFile ?? defaultConfigFile()), sounds]);
}

function recall(file: string, source: string | undefined): WindowSettings | undefined {
  const last = JSON.parse(contentOf(file) ?? '{}') as { source?: string; settings?: WindowSettings };
  return source && last.source === source ? last.settings : undefined;
}

/** A missing, damaged or unwritable file only makes the launch slower. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export async function windowSettings(folders: Folders): Promise<WindowSettings> {
  const file = join(folders.dataDir, FILE);
  const source = attempt(() => sourceOf(folders));
  const remembered = attempt(() => recall(file, source));
  if (remembered) return remembered;

  const [{ config, problem }, { soundOutput: menuSound }] = await Promise.all([
    import('../config/load.ts').then(({ loadConfig }) => loadConfig(folders)),
    import('../storage/settings-store.ts').then(({ readSettings }) => readSettings(folders.dataDir)),
  ]);
  const { gpu, shell, screen, soundOutput } = config;
  const settings = { gpu, shell, screen, soundOutput, menuSound };
  // With a broken config they come from the last good one, which is no part of the source.
  if (source && !problem) attempt(() => writeFileSync(file, JSON.stringify({ source, settings })));
  return settings;
}
