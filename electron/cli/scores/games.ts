// Which game a cell or `--game` names.
import { GAMES } from '../../../apps/index.ts';
import { gameIdOf } from '../../catalogue/game-id.ts';
import { gameNamesIn, gamesFolders } from '../../catalogue/game-scan.ts';
import { findPlace } from '../../computer/place.ts';
import { bootFolder } from '../../export/boot-partition.ts';
import { gameIdSchema } from '../../ipc/scores.ts';
import { readScoreFiles } from '../../storage/score-files.ts';
import { plainName, quoted, tidy } from './cells.ts';

export interface GameOptions {
  /** From `--game`. */
  game?: string;
  /** Takes an id that this box has never seen, which would otherwise pass for a typing mistake. */
  anyGame?: boolean;
  /** Ids besides the built-in games'. */
  otherIds?: readonly string[];
}

export interface GameNames {
  chosen: string | undefined;
  /** The id of a game that the box knows. */
  find(cell: string): string | undefined;
  /** Throws the cause if the cell names no game that may be imported. */
  read(cell: string): string;
}

/** The games that are dropped in, and those that have or had a board. */
export async function otherGameIds(folder: string): Promise<string[]> {
  const folders = gamesFolders(folder, bootFolder(findPlace()));
  const droppedIn = await Promise.all(folders.map(({ path }) => gameNamesIn(path).catch(() => [])));
  // The import itself says why the scores cannot be read.
  const { state } = await readScoreFiles(folder).catch(() => ({ state: undefined }));
  return [
    ...droppedIn.flat().flatMap((name) => gameIdOf(name) ?? []),
    ...Object.keys({ ...state?.boards, ...state?.removedRuns }),
  ].filter((id) => gameIdSchema.safeParse(id).success);
}

export function gameNames({ game, anyGame, otherIds = [] }: GameOptions): GameNames {
  const ids = new Set([...GAMES.map(({ id }) => id), ...otherIds]);
  const byPlainName = new Map([
    ...otherIds.map((id) => [plainName(id), id] as const),
    ...GAMES.flatMap(({ id, title }) => [id, title].map((name) => [plainName(name), id] as const)),
  ]);

  /** By id or title. To a spreadsheet 2048 is a number, and may come back as `2,048.00`. */
  const find = (cell: string): string | undefined =>
    ids.has(cell) ? cell : byPlainName.get(plainName(cell.replace(/[.,]0{1,2}$/, '')));

  function read(cell: string): string {
    const known = find(cell);
    if (known) return known;
    const { data: id } = gameIdSchema.safeParse(tidy(cell).toLowerCase());
    if (id && anyGame) return id;
    const advice = id ? '; --any-game takes it all the same' : '';
    throw new Error(`the game ${quoted(cell)} is none of ${[...ids].join(', ')}${advice}`);
  }

  return { chosen: game === undefined ? undefined : read(game), find, read };
}
