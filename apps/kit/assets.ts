// Files that a maker adds to a game, such as pictures or levels.
import type { Text } from './text.ts';

export interface AssetFolder {
  /** The folder's name inside the data folder, in lower-case letters. Games may share one. */
  folder: string;
  /** Its files are text. They then arrive as UTF-8 with `\n` line ends, however they were saved. */
  text?: boolean;
  /** Names `view/<check>.check.ts`, an `AssetCheck` that runs after start and whenever the files change. */
  check?: string;
}

export interface Asset {
  /** The file's name, with its extension. */
  name: string;
  /** Where to fetch it. The address changes when the file does, so it can be a cache's key. */
  url: string;
}

export interface AssetAccess {
  /** The files in the asset folder that the game's listing names, in the order of their names. */
  readonly assets: readonly Asset[];
  /** Puts a notice on the menu, or with null takes it down. A game's notices go when its files change. */
  warn(id: string, text: Text | null): void;
}

/** Reports bad files with `warn`, so that their maker need not open the game to find out. */
export type AssetCheck = (access: AssetAccess) => Promise<void>;
