// What the server sends for a file of a game.
import { lookup } from 'mrmime';
import { gameFileUrl } from '../ipc/dropped-games.ts';
import { withOwnLibraries } from './game-libraries.ts';
import { declaredCharset, decodeGameText } from './game-text.ts';
import type { ReadGame } from './read-game.ts';

/** The box's own script in each of a game's pages. No game's file has a leading dot. */
export const FRAME_SCRIPT = '.tiltbox.js';

export interface GameContent {
  /** The game's path on the server. Its pages may load nothing from anywhere else. */
  base: string;
  type: string;
  bytes: Buffer;
}

const TEXT_TYPES = ['text/html', 'text/javascript', 'text/css'];
/** Anything before a doctype would put the page in quirks mode. */
const DOCTYPE = /^(?:\s|<!--(?:(?!-->)[^]){0,4000}-->|<\?xml[^>]*>){0,200}<!doctype[^>]*>/i;

/** Bundlers write paths from the top of the site, which here is the game's folder. */
function withOwnRoot(text: string, game: ReadGame, base: string): string {
  return text.replace(
    /(\b(?:src|href)=["']?|\burl\(["']?)\/([^\s"'()<>?#]{1,300})/gi,
    (whole, lead: string, path: string) => {
      const file = game.find(path);
      return file ? lead + gameFileUrl({ base }, file.path) : whole;
    },
  );
}

/** The script goes before everything that could run, and adds no line, so errors keep their line numbers. */
function withFrameScript(page: string, base: string): string {
  const at = DOCTYPE.exec(page)?.[0].length ?? 0;
  return `${page.slice(0, at)}<script src="${base}${FRAME_SCRIPT}" crossorigin></script>${page.slice(at)}`;
}

export async function contentOf(
  game: ReadGame,
  base: string,
  path: string,
): Promise<GameContent | undefined> {
  const file = path === '' ? game.startPage : (game.find(path) ?? game.find(`${path}/index.html`));
  if (!file) return undefined;
  const bytes = await file.read();
  const type = lookup(file.path) ?? 'application/octet-stream';
  if (!TEXT_TYPES.includes(type)) return { base, type, bytes };

  const isPage = type === 'text/html';
  let text = decodeGameText(bytes, (isPage && declaredCharset(bytes)) || game.charset);
  if (type !== 'text/javascript') text = withOwnRoot(text, game, base);
  if (isPage) text = withFrameScript(withOwnLibraries(text, file.path, game.files, base), base);
  return { base, type: `${type}; charset=utf-8`, bytes: Buffer.from(text) };
}
