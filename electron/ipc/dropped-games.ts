// What the host tells the page about dropped-in games. It holds no schema, so the page can load it.
import type { Listing } from '../../apps/kit/listing.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { PlayerNumber } from '../../firmware-protocol/action.ts';
import type { KeyMap } from './game-keys.ts';

export const GAME_LIMITS = {
  /** Both as it lies on the disk and unpacked. */
  mebibytes: 64,
  /** Folders count too. */
  files: 2000,
  depth: 16,
  games: 100,
  score: 999_999_999,
} as const;

/** Every game's files are served under this path. */
export const GAMES_PATH = '/games/';

/** What a game's page and its tiltbox.toml say about it. */
export interface GameDetails {
  title: string;
  tagline?: string;
  colour?: Listing['colour'];
  /** The path of one of its files. */
  cover?: string;
  /** The window that it was made for, in CSS pixels. Without it, the page is measured as it runs. */
  size?: { width: number; height: number };
  /** The name of the stored value that is its score. Dots lead into a value that is JSON. */
  storedScore?: string;
  /** Whether the joystick also moves a pointer at first, for a game that is played with a mouse. */
  usesPointer?: boolean;
  /** The name of a script that its page loads from outside its folder, and that it has no copy of. */
  missingScript?: string;
  keys: Record<PlayerNumber, KeyMap>;
}

/** `extra` is the one game that `HostOptions.extraGame` names. */
export type GameOrigin = 'data' | 'boot' | 'extra';

export interface DroppedGame extends GameDetails {
  id: string;
  /** Its folder or zip, as the operator named it. */
  name: string;
  origin: GameOrigin;
  /** The path on the server that its files are under, ending in a slash. No other game can guess it. */
  base: string;
  /** Changes whenever one of its files does. */
  version: string;
  /** Why its tiltbox.toml was not used. */
  warning?: Text;
}

export interface RefusedGame {
  name: string;
  origin: GameOrigin;
  /** A whole sentence, without the game's name. */
  reason: Text;
}

export interface DroppedGames {
  games: DroppedGame[];
  refused: RefusedGame[];
}

/** A folder or zip on a USB stick. It has a title or else a reason for being refused. */
export interface StickGame {
  /** From the top of the stick. */
  path: string;
  title?: string;
  reason?: Text;
  /** Whether copying it would replace a game on the box. */
  replaces?: boolean;
}

/** The address of one of a game's files. */
export function gameFileUrl({ base }: Pick<DroppedGame, 'base'>, path: string): string {
  return base + path.split('/').map(encodeURIComponent).join('/');
}
