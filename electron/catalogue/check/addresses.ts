// Finds the file that an address names, as the box's server would, or says why there is none.
import { posix } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { climbsOut, HOME, isRemote, parseUrl } from '../game-address.ts';
import type { GameFile } from '../game-files.ts';
import type { ReadGame } from '../read-game.ts';
import type { Kind } from './types.ts';

const LONGEST_SHOWN = 90;

export function shortened(address: string): string {
  const text = address.trim().replace(/\s+/g, ' ');
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

/** A file of the game, or what is wrong. Neither, for an address that needs no file, such as `data:`. */
export interface Target {
  file?: GameFile;
  fault?: string;
}

function missing(game: ReadGame, path: string, named: string): string {
  const paths = game.files.map((file) => file.path);
  const name = posix.basename(path).toLowerCase();
  const moved = paths.find((each) => posix.basename(each).toLowerCase() === name);
  const nearest = closest(path, paths);
  const meant =
    moved ?? (distance(path, nearest) <= 2 + Number(nearest.startsWith(path)) * 2 ? nearest : undefined);
  return `${named} is not among the game's files.${meant ? ` Did you mean ${meant}?` : ''}`;
}

export function findTarget(game: ReadGame, address: string, base: URL, kind: Kind): Target {
  const named = `The ${kind === 'module' ? 'script' : kind} ${shortened(address)}`;
  const url = parseUrl(address, base);
  if (!url || /^\s*(#|$)/.test(address)) return {};
  if (isRemote(url) && kind === 'page')
    return { fault: `${named} is on the internet. The box closes a game that goes there.` };
  if (isRemote(url)) {
    const advice =
      kind === 'file'
        ? 'Keep what the game needs in its own folder.'
        : "Download it into the game's folder, and load it from there.";
    const place = /^(localhost|127\.)/.test(url.hostname) ? 'a server' : 'the internet';
    return { fault: `${named} comes from ${place}, and a game on the box has no network. ${advice}` };
  }
  const outside = { fault: `${named} is outside the game's folder. Copy it in, and load it from there.` };
  // A drive letter looks like a protocol.
  if (/^(file|[a-z]):$/.test(url.protocol)) return outside;
  if (url.host !== HOME.host) return {};

  if (climbsOut(address, url)) return outside;
  // The server takes a path from the top of the site as one from the game's folder.
  const escaped = url.pathname.slice(address.trim().startsWith('/') ? 1 : HOME.pathname.length);
  const path = escaped.replace(/(%[0-9a-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
  const file = game.find(path) ?? game.find(`${path}/index.html`);
  return file ? { file } : { fault: missing(game, path, named) };
}
