// A zip is never unpacked onto the disk. Each file is inflated when it is asked for.
import { isUtf8 } from 'node:buffer';
import { constants } from 'node:fs';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { GAME_LIMITS } from '../ipc/dropped-games.ts';
import { gameWords } from '../ipc/game-words.ts';
import { codeOf } from '../system/errors.ts';
import { collectBytes } from '../system/text-file.ts';
import {
  createLimitCheck,
  type GameFile,
  isClutter,
  Refusal,
  shownName,
  tooManyFiles,
} from './game-files.ts';

const UTF8_FLAG = 0x800;
const STORED = 0;
const DEFLATED = 8;
/** macOS adds an entry of its own for each file, and a zipped project may bring its `.git`. */
const MOST_ENTRIES = 5 * GAME_LIMITS.files;

async function withZip<Result>(path: string, work: (zip: ZipFile) => Promise<Result>): Promise<Result> {
  try {
    // Names are decoded here, so that the one at fault can be named.
    const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    return await work(zip).finally(() => zip.close());
  } catch (error) {
    const isDisks = /^E(?!FBIG|RR_)/.test(codeOf(error) ?? '');
    throw error instanceof Refusal || isDisks ? error : new Refusal(gameWords('damagedZip'));
  }
}

/** macOS writes names in UTF-8 without saying so. Backslashes, from Windows, become slashes. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

function readEntry(path: string, entry: Entry): Promise<Buffer> {
  // An entry that holds more than it claims is cut off at the size that was counted.
  return withZip(path, async (zip) =>
    collectBytes(await zip.openReadStreamPromise(entry), entry.uncompressedSize),
  );
}

/** Reads only the zip's list of contents. Rejects with a `Refusal` at the first thing that a game may not hold. */
export function listZip(zipPath: string): Promise<GameFile[]> {
  return withZip(zipPath, async (zip) => {
    if (zip.entryCount > MOST_ENTRIES) throw tooManyFiles();
    const files: GameFile[] = [];
    const check = createLimitCheck();
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      const file = shownName(name);
      if (yauzl.validateFileName(name) !== null) throw new Refusal(gameWords('climbsOut', { file }));
      const parts = name.split('/').filter((part) => part !== '' && part !== '.');
      if (parts.some(isClutter)) continue;
      const isLink = ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
      if (isLink) throw new Refusal(gameWords('link', { file }));
      const path = parts.join('/');
      const bytes = entry.uncompressedSize;
      check(path, bytes);
      if (name.endsWith('/')) continue;
      if (entry.isEncrypted()) throw new Refusal(gameWords('lockedZip'));
      if (![STORED, DEFLATED].includes(entry.compressionMethod)) throw new Refusal(gameWords('oddZip'));
      const version = `${bytes}-${entry.crc32}-${entry.relativeOffsetOfLocalHeader}`;
      files.push({ path, bytes, version, read: () => readEntry(zipPath, entry) });
    }
    return files;
  });
}
