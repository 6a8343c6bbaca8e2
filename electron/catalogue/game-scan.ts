// Looks through the folders of games again and again, reading as little as it can each time.
import { lstat, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { GAME_LIMITS, type GameOrigin } from '../ipc/dropped-games.ts';
import { gameWords } from '../ipc/game-words.ts';
import { codeOf } from '../system/errors.ts';
import { causeWords } from './asset-folder.ts';
import { isClutter, shownName } from './game-files.ts';
import { type GameReading, readGame } from './read-game.ts';

/** Notes and pictures may lie beside the games. These are somebody's attempt at one, and get a reason. */
const MEANT_AS_GAME = /\.(zip|html?|sb3|rar|7z|tar|t?gz)$/i;

export interface GamesFolder {
  origin: GameOrigin;
  path: string;
}

export type FoundGame = GameReading & {
  name: string;
  origin: GameOrigin;
  /** False until two readings in a row agree. A game that is still being copied keeps changing. */
  isSettled: boolean;
};

interface Known {
  stamp: string;
  reading: GameReading;
  isSettled: boolean;
}

/** Where a box keeps its games, in the order in which they claim their ids. */
export function gamesFolders(dataDir: string, bootFolder: string): GamesFolder[] {
  return [
    { origin: 'data', path: join(dataDir, 'games') },
    { origin: 'boot', path: join(bootFolder, 'games') },
  ];
}

/** The names in a folder that may be games, in the order of the alphabet. */
export async function gameNamesIn(folder: string): Promise<string[]> {
  return (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => !isClutter(entry.name) && (!entry.isFile() || MEANT_AS_GAME.test(entry.name)))
    .map(({ name }) => name)
    .sort();
}

/** Changes when a zip does, and when a folder's own list, its page or its tiltbox.toml does. */
async function stampOf(path: string): Promise<string> {
  const stats = await Promise.all(
    ['', 'index.html', 'tiltbox.toml'].map((name) => lstat(join(path, name)).catch(() => undefined)),
  );
  return stats.map((each) => each && `${each.ino}-${each.size}-${each.ctimeMs}`).join();
}

const outcomeOf = ({ game, reason }: GameReading): string => game?.version ?? JSON.stringify(reason);

/**
 * Returns the scan, which never rejects. Of two games with one id, the first found keeps it.
 * Given `most`, a scan stops after that many, and says nothing of the rest.
 */
export function createGameScan(
  folders: readonly GamesFolder[],
  extraGame?: string,
): (most?: number) => Promise<FoundGame[]> {
  let known = new Map<string, Known>();
  let round = 0;

  async function look(path: string, isDue: boolean): Promise<Known> {
    const before = known.get(path);
    const stamp = await stampOf(path);
    const isUnchanged = before?.isSettled && before.stamp === stamp;
    if (isUnchanged && (!isDue || before.reading.game?.isZip)) return before;
    const reading = await readGame(path, before?.reading.game);
    const isSame = before?.stamp === stamp && outcomeOf(before.reading) === outcomeOf(reading);
    return { stamp, reading, isSettled: round === 0 || isSame };
  }

  return async (most = Infinity) => {
    const found: FoundGame[] = [];
    const seen = new Map<string, Known>();
    // A change deep in a folder shows in no stamp, so one game is read afresh each time, in turn.
    const due = [...known.keys()][round % known.size];

    async function add(path: string, origin: GameOrigin): Promise<void> {
      const latest = await look(path, path === due || origin === 'extra');
      seen.set(path, latest);
      const { reading, isSettled } = latest;
      const first = reading.game && found.find(({ game }) => game?.id === reading.game.id);
      const outcome = first ? { reason: gameWords('sameName', { other: shownName(first.name) }) } : reading;
      found.push({ ...outcome, name: basename(path), origin, isSettled });
    }

    if (extraGame) await add(extraGame, 'extra');
    for (const { path, origin } of folders) {
      const refuse = (name: string, reason: GameReading['reason'] & object): void =>
        void found.push({ name, origin, reason, isSettled: true });
      const names = await gameNamesIn(path).catch((error: unknown) => {
        if (codeOf(error) !== 'ENOENT') refuse(path, gameWords('unreadable', { cause: causeWords(error) }));
        return [];
      });
      for (const name of names) {
        if (seen.size >= most) break;
        const isFull = found.filter(({ game }) => game).length >= GAME_LIMITS.games;
        if (isFull || seen.size >= 3 * GAME_LIMITS.games) {
          refuse(name, gameWords('tooManyGames', { limit: GAME_LIMITS.games }));
          break;
        }
        await add(join(path, name), origin);
      }
    }
    known = seen;
    round++;
    return found;
  };
}

/** The titles of the games that are in these folders now, by id. */
export async function readGameTitles(folders: readonly GamesFolder[]): Promise<Map<string, string>> {
  const found = await createGameScan(folders)();
  return new Map(found.flatMap(({ game }) => (game ? [[game.id, game.details.title]] : [])));
}
