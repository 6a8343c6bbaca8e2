// Joins the dropped-in games to the places that they come from: the data folder, the boot partition and a USB stick.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { say } from '../apps/kit/say.ts';
import { causeWords } from './catalogue/asset-folder.ts';
import {
  type DroppedGamesOptions,
  type GameCatalogue,
  watchDroppedGames,
} from './catalogue/dropped-games.ts';
import { Refusal } from './catalogue/game-files.ts';
import { gamesFolders } from './catalogue/game-scan.ts';
import { installGame, removeGame } from './catalogue/install-game.ts';
import { readGame } from './catalogue/read-game.ts';
import { gamePathsOn } from './catalogue/stick-games.ts';
import type { Place } from './computer/place.ts';
import { bootFolder } from './export/boot-partition.ts';
import { Fault } from './export/fault.ts';
import { withStick } from './export/stick.ts';
import { GAME_LIMITS, type StickGame } from './ipc/dropped-games.ts';
import type { GameRequest } from './ipc/game-requests.ts';
import { gameWords } from './ipc/game-words.ts';
import type { Answer } from './ipc/requests.ts';
import type { StickState } from './ipc/stick.ts';

interface HostGamesOptions extends Omit<DroppedGamesOptions, 'folders'> {
  place: Place;
  dataDir: string;
}

export interface HostGames extends GameCatalogue {
  answer(request: GameRequest): Promise<Answer>;
}

/** Only Linux says how much it could still give out. Node 18's `freemem` leaves out the disk cache. */
async function freeMebibytes({ root }: Place): Promise<number | undefined> {
  const text = await readFile(join(root, 'proc/meminfo'), 'utf8').catch(() => '');
  const [, kibibytes] = /^MemAvailable:\s*(\d+)/m.exec(text) ?? [];
  return kibibytes === undefined ? undefined : Math.round(Number(kibibytes) / 1024);
}

export async function openHostGames(options: HostGamesOptions): Promise<HostGames> {
  const { place, dataDir, log } = options;
  const ownFolder = join(dataDir, 'games');
  const catalogue = await watchDroppedGames({
    ...options,
    folders: gamesFolders(dataDir, bootFolder(place)),
  });
  const isOnBox = (id: string): boolean => catalogue.state().games.some((game) => game.id === id);

  async function list(stick: string): Promise<Answer> {
    const stickGames: StickGame[] = [];
    for (const path of await gamePathsOn(stick)) {
      const { game, reason } = await readGame(join(stick, path));
      stickGames.push({ path, title: game?.details.title, reason, replaces: game && isOnBox(game.id) });
    }
    return { durable: true, stickGames };
  }

  async function copy(stick: string, path: string): Promise<Answer> {
    if (!(await gamePathsOn(stick)).includes(path))
      return { durable: false, refusal: gameWords('notOnStick') };
    const { game, reason } = await readGame(join(stick, path));
    if (!game) return { durable: false, refusal: reason };
    if (!isOnBox(game.id) && catalogue.state().games.length >= GAME_LIMITS.games)
      return { durable: false, refusal: gameWords('tooManyGames', { limit: GAME_LIMITS.games }) };
    // Caught here, or a full card would be taken for a full stick.
    return installGame(ownFolder, join(stick, path), game).then(() => ({ durable: true }), refusalOf);
  }

  function refusalOf(error: unknown): Answer {
    if (error instanceof Fault) return { durable: false, refusal: error.words };
    const refusal =
      error instanceof Refusal ? error.reason : gameWords('failed', { cause: causeWords(error) });
    return { durable: false, refusal };
  }

  async function work(request: Exclude<GameRequest, { type: 'freeMemory' }>): Promise<Answer> {
    let stick: StickState | undefined;
    const working =
      request.type === 'removeGame'
        ? removeGame(ownFolder, request.name).then((): Answer => ({ durable: true }))
        : withStick(
            place,
            'read',
            (folder) => (request.type === 'listStickGames' ? list(folder) : copy(folder, request.path)),
            (state) => (stick = state),
          );
    const answer = await working.catch(refusalOf);
    if (answer.refusal) log(`"${request.type}" failed. ${say(answer.refusal)}`);
    await catalogue.rescan();
    return { ...answer, stick };
  }

  let queue: Promise<unknown> = Promise.resolve();
  return {
    ...catalogue,
    async answer(request) {
      if (request.type === 'freeMemory') return { durable: true, freeMebibytes: await freeMebibytes(place) };
      const answering = queue.then(() => work(request));
      queue = answering;
      return answering;
    },
    close: () => queue.then(catalogue.close),
  };
}
