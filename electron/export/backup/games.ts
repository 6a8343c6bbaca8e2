// Adds the dropped-in games to a backup. No game, however large or damaged, may keep the scores from being saved.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MOST_GAME_BYTES } from '../../catalogue/game-files.ts';
import { createGameScan } from '../../catalogue/game-scan.ts';
import type { ReadGame } from '../../catalogue/read-game.ts';
import { readBytes } from '../../system/text-file.ts';
import type { Files } from '../parcel.ts';
import { GAMES_FOLDER, isPlainPart, MOST_BYTES, MOST_FILES } from './contents.ts';

interface Part {
  /** From the games' folder. */
  path: string;
  bytes: number;
  read(): Promise<Uint8Array>;
}

async function partsOf(folder: string, game: ReadGame): Promise<Part[]> {
  if (!game.isZip) return game.files.map((file) => ({ ...file, path: `${game.name}/${file.path}` }));
  const zip = join(folder, game.name);
  return [{ path: game.name, bytes: (await stat(zip)).size, read: () => readBytes(zip, MOST_GAME_BYTES) }];
}

const sizeOf = (parts: { bytes: number }[]): number => parts.reduce((sum, { bytes }) => sum + bytes, 0);

/** The smallest go first, into the room that `others` leave. `leftOut` has the titles of the rest. */
export async function readGames(
  dataDir: string,
  others: Files,
): Promise<{ files: Files; leftOut: string[] }> {
  const folder = join(dataDir, GAMES_FOLDER);
  const found = await createGameScan([{ origin: 'data', path: folder }])();
  const games = found.flatMap(({ game }) => game ?? []).sort((a, b) => sizeOf(a.files) - sizeOf(b.files));
  const files: Files = {};
  const leftOut: string[] = [];
  let bytesLeft = MOST_BYTES - Object.values(others).reduce((sum, { length }) => sum + length, 0);
  let filesLeft = MOST_FILES - Object.keys(others).length;

  async function add(game: ReadGame): Promise<boolean> {
    const parts = await partsOf(folder, game);
    if (sizeOf(parts) > bytesLeft || parts.length > filesLeft) return false;
    if (!parts.every(({ path }) => path.split('/').every(isPlainPart))) return false;
    const own: Files = {};
    for (const { path, read } of parts) own[`${GAMES_FOLDER}/${path}`] = await read();
    Object.assign(files, own);
    bytesLeft -= sizeOf(parts);
    filesLeft -= parts.length;
    return true;
  }

  for (const game of games) if (!(await add(game).catch(() => false))) leftOut.push(game.details.title);
  return { files, leftOut };
}
