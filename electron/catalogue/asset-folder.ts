// Lists one game's asset folder. What the files hold is for the game to judge.
import { access, constants, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Phrase, Text } from '../../apps/kit/text.ts';
import { diskCause, hostWords } from '../ipc/words.ts';
import { codeOf } from '../system/errors.ts';
import { causeOf } from '../system/text-file.ts';
import { isClutter } from './game-files.ts';

export const MAX_ASSETS = 200;
export const MIB = 1024 * 1024;

export const causeWords = (error: unknown): Text => diskCause(codeOf(error)) ?? causeOf(error);

export interface AssetPlace {
  path: string;
  /** True if the config names it. A folder that nobody named need not exist. */
  mustExist: boolean;
  maxMiB: number;
}

export interface FolderContents {
  /** `version` changes whenever the file does. */
  files: { name: string; version: string }[];
  problems: Phrase[];
}

/** Never rejects: whatever is left out is among the problems. */
export async function listAssetFolder({ path, mustExist, maxMiB }: AssetPlace): Promise<FolderContents> {
  const { files, problems }: FolderContents = { files: [], problems: [] };
  const entries = await readdir(path).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT')
      problems.push(hostWords('assetUnreadable', { path, cause: causeWords(error) }));
    else if (mustExist) problems.push(hostWords('noAssetFolder', { path }));
    return [];
  });
  const names = entries.filter((name) => !isClutter(name)).sort();
  if (names.length > MAX_ASSETS) problems.push(hostWords('tooManyAssets', { path, limit: MAX_ASSETS }));

  for (const name of names.slice(0, MAX_ASSETS)) {
    const file = join(path, name);
    try {
      await access(file, constants.R_OK);
      const stats = await stat(file);
      if (!stats.isFile()) problems.push(hostWords('assetNotAFile', { path: file }));
      else if (stats.size > maxMiB * MIB)
        problems.push(hostWords('assetTooLarge', { path: file, limit: maxMiB }));
      else files.push({ name, version: `${stats.size}-${Math.round(stats.ctimeMs)}` });
    } catch (error) {
      problems.push(hostWords('assetUnreadable', { path: file, cause: causeWords(error) }));
    }
  }
  return { files, problems };
}
