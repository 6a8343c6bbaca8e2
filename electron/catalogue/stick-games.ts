// Finds the games on a USB stick: at its top, and in games/ or Tiltbox/games/.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_LIMITS } from '../ipc/dropped-games.ts';
import { ZIP_ENDING } from './game-id.ts';
import { gameNamesIn } from './game-scan.ts';

/** The folder with this name in any case, as a path from the top of the stick. Links are not followed. */
async function subfolder(
  stick: string,
  parent: string | undefined,
  name: string,
): Promise<string | undefined> {
  if (parent === undefined) return undefined;
  const entries = await readdir(join(stick, parent), { withFileTypes: true });
  const entry = entries.find((each) => each.isDirectory() && each.name.toLowerCase() === name);
  return entry && `${parent}${entry.name}/`;
}

/** A stick holds all sorts, so at its top only a zip or a folder with a page of its own is looked into. */
async function looksLikeGame(path: string): Promise<boolean> {
  const names = await readdir(path).catch(() => []);
  return ZIP_ENDING.test(path) || names.some((name) => /^index\.html?$/i.test(name));
}

/** Paths from the top of the stick, with forward slashes. */
export async function gamePathsOn(stick: string): Promise<string[]> {
  const paths: string[] = [];
  for (const parent of ['', await subfolder(stick, '', 'tiltbox')]) {
    const folder = await subfolder(stick, parent, 'games');
    if (folder) paths.push(...(await gameNamesIn(join(stick, folder))).map((name) => folder + name));
  }
  for (const name of (await gameNamesIn(stick)).slice(0, 10 * GAME_LIMITS.games))
    if (await looksLikeGame(join(stick, name))) paths.push(name);
  return paths.slice(0, GAME_LIMITS.games);
}
