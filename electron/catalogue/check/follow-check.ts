// Checks the game of `tiltbox game dev` each time that it is saved.
import { relative } from 'node:path';
import type { DroppedGames } from '../../ipc/dropped-games.ts';
import type { Finding } from '../../ipc/game-check.ts';
import { messageOf } from '../../system/errors.ts';
import { lineOf } from './finding-line.ts';

const MOST_SHOWN = 20;

export interface GameCheck {
  /** Call it with each new list of games. */
  follow(games: DroppedGames): void;
  findings(): Finding[];
}

export function followCheck(
  path: string,
  onChange: (state: { gameCheck: Finding[] }) => void,
  log: (line: string) => void,
): GameCheck {
  let latest: string | undefined;
  let shown: Finding[] = [];

  async function check(version: string): Promise<void> {
    // Loaded here, so that a box starts without the parsers.
    const { checkGame } = await import('./check-game.ts');
    const { findings } = await checkGame(path);
    if (version !== latest) return;
    shown = findings.sort((a, b) => Number(b.isFault) - Number(a.isFault)).slice(0, MOST_SHOWN);
    for (const finding of shown) log(lineOf(relative('.', path) || '.', finding));
    onChange({ gameCheck: shown });
  }

  return {
    findings: () => shown,
    follow({ games, refused }) {
      const isExtra = ({ origin }: { origin: string }): boolean => origin === 'extra';
      const version = games.find(isExtra)?.version ?? JSON.stringify(refused.find(isExtra));
      // An editor that saves by renaming takes a file away for a moment, and the game is then in neither list.
      if (version === undefined || version === latest) return;
      if (latest !== undefined) log('Saved.');
      latest = version;
      check(version).catch((error: unknown) => log(`The game could not be checked: ${messageOf(error)}`));
    },
  };
}
