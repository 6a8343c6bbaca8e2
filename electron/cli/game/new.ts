import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { escapeUTF8 } from 'entities';
import { say } from '../../../apps/kit/say.ts';
import { causeWords } from '../../catalogue/asset-folder.ts';
import { isClutter } from '../../catalogue/game-files.ts';
import { gameIdOf, ZIP_ENDING } from '../../catalogue/game-id.ts';
import { codeOf } from '../../system/errors.ts';
import { packagePath } from '../../system/paths.ts';

/** The build copies `template/` there. */
const TEMPLATE = packagePath('dist/node/game-template');

/** The box reads a few odd names by changing them. A new game is better off with one that needs no change. */
function nameFault(name: string): string | undefined {
  const id = gameIdOf(name);
  const plain = name.normalize().toLowerCase();
  if (id === `${plain}-web`) return 'the box already uses that name';
  if (ZIP_ENDING.test(name)) return 'it would be taken for a zip';
  if (isClutter(name)) return 'the box passes over folders of that name';
  if (/[<>:"|?*\\\p{Cc}]|[. ]$/u.test(name))
    return 'a USB stick takes no name that has one of < > : " | ? * \\ in it, or a dot or a space at its end';
  if (/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)) return 'Windows keeps that name for itself';
  if (!/^[\p{L}\p{N}]/u.test(name)) return 'it must start with a letter or a digit';
  return id === plain ? undefined : 'it is too long';
}

/** `star-roller` is Star roller. */
const titleOf = (name: string): string =>
  name.replace(/[-_\s]+/g, ' ').replace(/^./u, (letter) => letter.toUpperCase());

async function writeGame(folder: string, title: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  if (!(await readdir(folder)).every(isClutter))
    throw new Error(`${folder} already has files in it. Nothing was changed. Choose another name.`);
  for (const file of await readdir(TEMPLATE)) {
    const text = await readFile(join(TEMPLATE, file), 'utf8');
    const named = text.replace(/(?<=<title>).*(?=<\/title>)/, () => escapeUTF8(title));
    await writeFile(join(folder, file), named, { flag: 'wx' });
  }
}

/** Writes a working game into a folder that is new or empty. Resolves to its title. */
export async function makeGame(folder: string): Promise<string> {
  const name = folder && basename(resolve(folder));
  const fault = nameFault(name);
  if (fault) throw new Error(`"${name}" cannot name a game: ${fault}. Choose another, such as my-game.`);

  const title = titleOf(name);
  await writeGame(folder, title).catch((cause: unknown) => {
    const code = codeOf(cause);
    if (!code) throw cause;
    if (code === 'EEXIST')
      throw new Error(`${folder} is a file. Nothing was changed. Choose another name.`, { cause });
    throw new Error(`The game cannot be written to ${folder}: ${say(causeWords(cause))}.`, { cause });
  });
  return title;
}
