import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../system/errors.ts';
import { checkPng } from './png.ts';
import { causeOf, readBytes } from '../system/text-file.ts';

const MAX_SKIN_BYTES = 8 * 1024 * 1024;
const NAMED_IN_NOTICE = 3;
const TILE_VALUES = Array.from({ length: 17 }, (_, power) => String(2 << power));
/** What file managers leave behind unasked. */
const CLUTTER = /^(\..*|thumbs\.db|desktop\.ini)$/i;

export interface Skins {
  /** By tile value: the checked picture's path. */
  files: Map<string, string>;
  /** Each file that was skipped, with the cause. */
  skipped: string[];
}

/** The `<value>.png` pictures in a folder. One that nobody named need not exist. */
export async function loadSkins(folder: string, mustExist: boolean): Promise<Skins> {
  const skins: Skins = { files: new Map(), skipped: [] };
  const names = await readdir(folder).catch((error: unknown) => {
    const missing = codeOf(error) === 'ENOENT';
    if (mustExist) skins.skipped.push(`${folder} (${missing ? 'there is no such folder' : causeOf(error)})`);
    return [];
  });
  for (const name of names.filter((name) => !CLUTTER.test(name)).sort()) {
    const [, value = ''] = /^(\d+)\.png$/i.exec(name) ?? [];
    try {
      if (!TILE_VALUES.includes(value)) throw new Error('not named 2.png, 4.png ... 131072.png');
      if (skins.files.has(value)) throw new Error(`tile ${value} has a picture already`);
      await checkPng(await readBytes(join(folder, name), MAX_SKIN_BYTES));
      skins.files.set(value, join(folder, name));
    } catch (error) {
      skins.skipped.push(`${name} (${causeOf(error)})`);
    }
  }
  return skins;
}

/** Short enough for the screen. */
export function skippedNotice({ skipped }: Skins): string | null {
  if (skipped.length === 0) return null;
  const others = skipped.length - NAMED_IN_NOTICE;
  const rest = others > 0 ? `, and ${others} more, named in the log` : '';
  return `Tile skins skipped: ${skipped.slice(0, NAMED_IN_NOTICE).join(', ')}${rest}.`;
}
