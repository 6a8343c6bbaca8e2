// The files of a dropped-in game, whether they lie in a folder or in a zip.
import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import { GAME_LIMITS } from '../ipc/dropped-games.ts';
import { gameWords } from '../ipc/game-words.ts';

export const MOST_GAME_BYTES = GAME_LIMITS.mebibytes * 1024 * 1024;
/** File managers and editors leave these behind unasked. They are never served, so a `.git` stays private. */
const CLUTTER = /^(\..*|thumbs\.db|desktop\.ini|__macosx)$/i;
const LONGEST_SHOWN_NAME = 60;

export interface GameFile {
  /** From the game's index.html, with forward slashes. */
  path: string;
  bytes: number;
  /** Changes whenever the file does. */
  version: string;
  read(): Promise<Buffer>;
}

/** Why a game cannot be used. */
export class Refusal extends Error {
  readonly reason: Text;
  constructor(reason: Text) {
    super(say(reason));
    this.reason = reason;
  }
}

export const isClutter = (name: string): boolean => CLUTTER.test(name);

/** A stranger's file name, made fit for one line of the screen or the log. */
export function shownName(name: string): string {
  const letters = [...name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd')];
  return letters.slice(0, LONGEST_SHOWN_NAME).join('') + (letters.length > LONGEST_SHOWN_NAME ? '…' : '');
}

export const tooLarge = (): Refusal => new Refusal(gameWords('tooLarge', { limit: GAME_LIMITS.mebibytes }));
export const tooManyFiles = (): Refusal =>
  new Refusal(gameWords('tooManyFiles', { limit: GAME_LIMITS.files }));

/** Returns a function to call for each file and folder. It throws as soon as a limit is passed. */
export function createLimitCheck(): (path: string, bytes: number) => void {
  let count = 0;
  let total = 0;
  return (path, bytes) => {
    if (++count > GAME_LIMITS.files) throw tooManyFiles();
    if ((total += bytes) > MOST_GAME_BYTES) throw tooLarge();
    if (path.split('/').length > GAME_LIMITS.depth)
      throw new Refusal(gameWords('tooDeep', { limit: GAME_LIMITS.depth }));
  };
}

/** Windows and macOS ignore case, and macOS spells accents in two parts, so games made there mix them up. */
const plainPath = (path: string): string => path.normalize().toLowerCase();

/** Returns the way to find a file by its path. The exact spelling wins, and any other case will do. */
export function createFileFinder(files: readonly GameFile[]): (path: string) => GameFile | undefined {
  const exact = new Map(files.map((file) => [file.path, file]));
  const plain = new Map(files.map((file) => [plainPath(file.path), file]));
  return (typed) => {
    const path = typed
      .split(/[\\/]/)
      .filter((part) => part !== '' && part !== '.')
      .join('/');
    return exact.get(path) ?? plain.get(plainPath(path));
  };
}
