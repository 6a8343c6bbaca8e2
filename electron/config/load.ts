import { dirname, join } from 'node:path';
import type { Text } from '../../apps/kit/text.ts';
import { deviceWords } from '../ipc/words.ts';
import { codeOf, messageOf } from '../system/errors.ts';
import { writeDurably } from '../system/durable-file.ts';
import { defaultConfigFile } from '../system/paths.ts';
import { readTextFile } from '../system/text-file.ts';
import type { Config } from './config.ts';
import { DEFAULT_CONFIG, parseConfig } from './parse.ts';
import { isWordProcessorFile } from './word-processor.ts';

const MAX_CONFIG_BYTES = 64 * 1024;
const LAST_GOOD = 'last-good.toml';

export interface LoadedConfig {
  config: Config;
  /** Why the file was not used, and what is used instead. */
  problem?: Text;
}

function parseFile(text: string, file: string): Config {
  try {
    return parseConfig(text, dirname(file));
  } catch (error) {
    throw new Error(`${file}, ${messageOf(error)}`, { cause: error });
  }
}

/** A document may fail on its size, its encoding or its first line. None of those is what the owner must hear. */
async function explain(error: unknown, file: string): Promise<string> {
  if (!(await isWordProcessorFile(file))) return messageOf(error);
  return `${file} is a word processor's document. Open it again and save it as plain text.`;
}

/** Rejects with one line: the file, the line and the cause. */
export async function readConfigFile(file: string): Promise<Config> {
  try {
    return parseFile(await readTextFile(file, MAX_CONFIG_BYTES), file);
  } catch (error) {
    throw new Error(await explain(error, file), { cause: error });
  }
}

/** The config to run on, whatever state the file is in. Never rejects. */
export async function loadConfig(folders: { configFile?: string; dataDir: string }): Promise<LoadedConfig> {
  const file = folders.configFile ?? defaultConfigFile();
  const lastGoodFile = join(folders.dataDir, LAST_GOOD);
  // Text that fitted the limit as Windows-1252 may take three times the bytes as UTF-8.
  const lastGood = await readTextFile(lastGoodFile, 3 * MAX_CONFIG_BYTES).catch(() => '');
  try {
    const text = await readTextFile(file, MAX_CONFIG_BYTES).catch((error: unknown) => {
      if (folders.configFile === undefined && codeOf(error) === 'ENOENT') return '';
      throw error;
    });
    const config = parseFile(text, file);
    // A data folder that cannot be written has a warning of its own.
    if (text !== lastGood) await writeDurably(lastGoodFile, text).catch(() => undefined);
    return { config };
  } catch (error) {
    const config = lastGood ? tryParse(lastGood, file) : undefined;
    const problem = deviceWords(config ? 'configLastGood' : 'configDefaults', {
      error: await explain(error, file),
    });
    return { config: config ?? DEFAULT_CONFIG, problem };
  }
}

function tryParse(text: string, file: string): Config | undefined {
  try {
    return parseFile(text, file);
  } catch {
    return undefined;
  }
}
