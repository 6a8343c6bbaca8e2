// The usual slips with a game's path, and how to put each right.
import { readdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf } from '../../system/errors.ts';

/** What Notepad, TextEdit and Save As make of index.html. */
const MISNAMED_PAGE = /\.html?(\.(txt|rtf))?$|^index(\.(txt|rtf))?$/i;

export async function assertExists(path: string): Promise<void> {
  await stat(path).catch((cause: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(cause) ?? '')) throw cause;
    throw new Error(`There is no folder or zip called ${path}. "tiltbox game new" makes a game.`, { cause });
  });
}

/** For a game that the box would leave out: a sentence with a space before it, or nothing. */
export async function adviceFor(path: string): Promise<string> {
  if (/\.(html?|js)$/i.test(path) && (await stat(path)).isFile())
    return ` Name the game's folder instead: ${dirname(path)}`;
  const names = await readdir(path).catch(() => []);
  if (names.some((name) => /^index\.html?$/i.test(name))) return '';
  const page = names.find((name) => MISNAMED_PAGE.test(name));
  if (!page) return '';
  return /\.rtf$/i.test(page)
    ? ` Open ${page}, and save it as plain text with the name index.html.`
    : ` If ${page} is the game, rename it to index.html.`;
}
