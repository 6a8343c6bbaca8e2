// Copies games into the data folder and deletes them. A power cut leaves no game half there.
import { randomUUID } from 'node:crypto';
import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { makeSubfolderDurably, syncFolder, writeDurably } from '../system/durable-file.ts';
import { readBytes } from '../system/text-file.ts';
import { MOST_GAME_BYTES } from './game-files.ts';
import { gameIdOf } from './game-id.ts';
import { gameNamesIn } from './game-scan.ts';
import type { ReadGame } from './read-game.ts';

/** The leading dot keeps it off the menu. */
const PASSING = '.passing-';

const passingPath = (gamesFolder: string): string => join(gamesFolder, PASSING + randomUUID());

/** Deletes what a copy or a removal has left, after a power cut too. */
async function clearPassing(gamesFolder: string): Promise<void> {
  for (const name of await readdir(gamesFolder))
    if (name.startsWith(PASSING)) await rm(join(gamesFolder, name), { recursive: true, force: true });
}

/** Does nothing unless the folder lists this very name. A link is removed, and never what it points to. */
export async function removeGame(gamesFolder: string, name: string): Promise<void> {
  if (!(await gameNamesIn(gamesFolder)).includes(name)) return;
  await rename(join(gamesFolder, name), passingPath(gamesFolder));
  await syncFolder(gamesFolder);
  await clearPassing(gamesFolder);
}

/** Copies the game that was read from `source`, in place of any with the same id. */
export async function installGame(gamesFolder: string, source: string, game: ReadGame): Promise<void> {
  await makeSubfolderDurably(gamesFolder);
  await clearPassing(gamesFolder);
  const copy = join(passingPath(gamesFolder), game.name);
  try {
    if (game.isZip) await writeDurably(copy, await readBytes(source, MOST_GAME_BYTES));
    else for (const file of game.files) await writeDurably(join(copy, file.path), await file.read());
    for (const name of await gameNamesIn(gamesFolder))
      if (gameIdOf(name) === game.id) await rename(join(gamesFolder, name), passingPath(gamesFolder));
    await rename(copy, join(gamesFolder, game.name));
    await syncFolder(gamesFolder);
  } finally {
    await clearPassing(gamesFolder);
  }
}
