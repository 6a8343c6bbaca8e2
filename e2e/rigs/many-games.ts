import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_LIMITS } from '../../electron/ipc/dropped-games.ts';

/** As many as a box takes. */
export const MANY_GAMES = GAME_LIMITS.games;

export const droppedTitle = (number: number): string => `Game ${String(number).padStart(3, '0')}`;

/** Fills a data folder with copies of the game that `tiltbox game new` makes. Every other one has no cover. */
export function dropInGames(dataDir: string): void {
  for (let number = 1; number <= MANY_GAMES; number++) {
    const folder = join(dataDir, 'games', droppedTitle(number));
    mkdirSync(folder, { recursive: true });
    const filter = (path: string): boolean => number % 2 === 0 || !path.endsWith('cover.svg');
    cpSync('electron/cli/game/template', folder, { recursive: true, filter });
    writeFileSync(join(folder, 'tiltbox.toml'), `title = "${droppedTitle(number)}"\n`);
  }
}
