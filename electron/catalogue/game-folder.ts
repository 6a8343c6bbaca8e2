import { constants } from 'node:fs';
import { lstat, open, opendir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { gameWords } from '../ipc/game-words.ts';
import { codeOf } from '../system/errors.ts';
import { collectBytes } from '../system/text-file.ts';
import {
  createLimitCheck,
  type GameFile,
  isClutter,
  MOST_GAME_BYTES,
  Refusal,
  shownName,
} from './game-files.ts';

/** The folder may have changed since it was listed, so a link or a pipe is looked for again. */
async function readPlainFile(root: string, path: string): Promise<Buffer> {
  const place = join(root, path);
  if ((await realpath(place)) !== place) throw new Refusal(gameWords('link', { file: shownName(path) }));
  const handle = await open(place, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  return collectBytes(handle.createReadStream(), MOST_GAME_BYTES);
}

/** Rejects with a `Refusal` at the first thing that a game may not hold. */
export async function listFolder(folder: string): Promise<GameFile[]> {
  const root = await realpath(folder);
  const files: GameFile[] = [];
  const check = createLimitCheck();

  async function visit(prefix: string): Promise<void> {
    // Read as it goes, so that a folder of a million files is refused as quickly as any other.
    for await (const { name } of await opendir(join(root, prefix))) {
      if (isClutter(name)) continue;
      const path = prefix + name;
      const stats = await lstat(join(root, path)).catch((error: unknown) => {
        // An editor's temporary file may have gone already.
        if (codeOf(error) !== 'ENOENT') throw error;
      });
      if (!stats) continue;
      check(path, stats.isFile() ? stats.size : 0);
      if (stats.isDirectory()) await visit(`${path}/`);
      else if (!stats.isFile())
        throw new Refusal(gameWords(stats.isSymbolicLink() ? 'link' : 'notAFile', { file: shownName(path) }));
      else {
        const version = `${stats.size}-${stats.ctimeMs}`;
        files.push({ path, bytes: stats.size, version, read: () => readPlainFile(root, path) });
      }
    }
  }

  await visit('');
  return files;
}
