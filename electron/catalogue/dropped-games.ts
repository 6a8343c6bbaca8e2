// Keeps the list of dropped-in games up to date, and reads their files for the server.
import { createHmac, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import { type DroppedGames, GAMES_PATH } from '../ipc/dropped-games.ts';
import { gameWords } from '../ipc/game-words.ts';
import { packagePath } from '../system/paths.ts';
import { repeat } from '../system/repeat.ts';
import { contentOf, FRAME_SCRIPT, type GameContent } from './game-content.ts';
import { shownName } from './game-files.ts';
import { createGameScan, type FoundGame, type GamesFolder } from './game-scan.ts';

const RESCAN_MS = 1000;
/** Somebody is editing the extra game, and waiting to see the change. */
const EXTRA_RESCAN_MS = 250;
/** The menu waits this long for the games at the start. On a slow card they then follow it. */
const FIRST_SCAN_MS = 1500;
/** More than a screen shows. Reading a hundred takes longer than all the rest of the host's start, so they follow. */
const FIRST_GAMES = 12;
/** The operator's menu lists them all. */
const MOST_NOTICES = 10;

export interface DroppedGamesOptions {
  folders: readonly GamesFolder[];
  extraGame?: string;
  onChange(state: DroppedGames): void;
  setNotice(id: string, words: Text | null): void;
  log(line: string): void;
}

export interface GameCatalogue {
  state(): DroppedGames;
  /** Resolves once a change that was made before the call is in the state. */
  rescan(): Promise<void>;
  /** The file at this path of the server, if a listed game has it. */
  read(urlPath: string): Promise<GameContent | undefined>;
  close(): Promise<void>;
}

function problemsOf({ games, refused }: DroppedGames): Text[] {
  return [
    ...refused.map(({ name, reason }) => gameWords('refused', { name: shownName(name), reason })),
    ...games.flatMap(({ name, warning }) =>
      warning ? [gameWords('warning', { name: shownName(name), warning })] : [],
    ),
  ];
}

export async function watchDroppedGames(options: DroppedGamesOptions): Promise<GameCatalogue> {
  const { folders, extraGame, onChange, setNotice, log } = options;
  const scan = createGameScan(folders, extraGame);
  const secret = randomBytes(32);
  const baseOf = (id: string): string =>
    `${GAMES_PATH}${createHmac('sha256', secret).update(id).digest('hex').slice(0, 32)}/`;
  let found: FoundGame[] = [];
  let state: DroppedGames = { games: [], refused: [] };

  function publish(): void {
    const latest: DroppedGames = {
      games: found.flatMap(({ game, name, origin }) => {
        if (!game) return [];
        const { id, details, version, warning } = game;
        return [{ ...details, id, name, origin, base: baseOf(id), version, warning }];
      }),
      refused: found.flatMap(({ reason, name, origin, isSettled }) =>
        reason && isSettled ? [{ name, origin, reason }] : [],
      ),
    };
    if (JSON.stringify(latest) === JSON.stringify(state)) return;
    const said = problemsOf(state).map(say);
    const problems = problemsOf((state = latest));
    onChange(state);
    for (let at = 0; at < MOST_NOTICES; at++) setNotice(`games:${at}`, problems[at] ?? null);
    for (const line of problems.slice(MOST_NOTICES).map(say)) if (!said.includes(line)) log(line);
  }

  let scanning = Promise.resolve();
  const rescan = (most?: number): Promise<void> =>
    (scanning = scanning.then(async () => {
      found = await scan(most);
      publish();
    }));

  async function read(urlPath: string): Promise<GameContent | undefined> {
    const { id, base } = state.games.find((listed) => urlPath.startsWith(listed.base)) ?? {};
    const game = found.find((each) => each.game?.id === id)?.game;
    if (!game || !base) return undefined;
    // A name with a bare % in it comes as it was written.
    const path = urlPath.slice(base.length).replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent);
    if (path !== FRAME_SCRIPT) return contentOf(game, base, path);
    return { base, type: 'text/javascript', bytes: await readFile(packagePath('dist/web/game-frame.js')) };
  }

  await Promise.race([rescan(FIRST_GAMES), sleep(FIRST_SCAN_MS, undefined, { ref: false })]);
  const stop = repeat(extraGame ? EXTRA_RESCAN_MS : RESCAN_MS, () => rescan());
  return { state: () => state, rescan: () => rescan(), read, close: () => stop().then(() => scanning) };
}
