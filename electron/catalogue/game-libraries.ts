// Most pages load p5.js or Phaser from the internet, or from a folder that they shared with other games.
// A file of the same name among the game's own takes its place.
import { posix } from 'node:path';
import { gameFileUrl } from '../ipc/dropped-games.ts';
import { leavesGame, urlOf } from './game-address.ts';
import type { GameFile } from './game-files.ts';

/** Comments and the text of scripts are matched too, and run to the end if unclosed, so that nothing in them counts. */
const TAGS = /<!--[^]*?(?:-->|$)|(<script\b[^<>]{0,2000}>)[^]*?(?:<\/script|$)|(<link\b[^<>]{0,2000}>)/gi;
const ADDRESS = /(\s(?:src|href)\s*=\s*["']?)([^\s"'<>]+)/i;
const INTEGRITY = /\sintegrity\s*=\s*(?:"[^"\n]*"|'[^'\n]*'|[^\s"'>]+)/i;

const fileNameIn = (address: string): string => posix.basename(address.replace(/[?#].*/s, ''));
/** A library's minified file does the same as its plain one. */
const libraryOf = (name: string): string => name.toLowerCase().replace(/\.min(?=\.\w+$)/, '');

/** The address in a tag of the page at `pagePath`, if it leads out of the game's folder. */
function outsideAddress(tag: string, pagePath: string): string | undefined {
  const address = ADDRESS.exec(tag)?.[2] ?? '';
  return leavesGame(address, urlOf(pagePath)) ? address : undefined;
}

/** The game's own copy of the script or style sheet at this address. */
export function ownCopyOf(address: string, files: readonly GameFile[]): GameFile | undefined {
  const name = fileNameIn(address);
  if (!/\.(m?js|css)$/i.test(name)) return undefined;
  const copies = files.filter(({ path }) => libraryOf(posix.basename(path)) === libraryOf(name));
  return copies.find(({ path }) => posix.basename(path) === name) ?? copies[0];
}

export function withOwnLibraries(
  page: string,
  pagePath: string,
  files: readonly GameFile[],
  base: string,
): string {
  return page.replace(TAGS, (whole, script?: string, link?: string) => {
    const tag = script ?? link ?? '';
    const copy = ownCopyOf(outsideAddress(tag, pagePath) ?? '', files);
    if (!copy) return whole;
    const address = gameFileUrl({ base }, copy.path).replaceAll("'", '%27');
    // The copy may be of another version, which the page's checksum would refuse.
    const own = tag.replace(ADDRESS, (_, lead: string) => lead + address).replace(INTEGRITY, '');
    return own + whole.slice(tag.length);
  });
}

/** The name of the first script that the start page needs and cannot get. One that is `async` is usually an advert or a counter. */
export function missingLibrary(page: string, files: readonly GameFile[]): string | undefined {
  for (const [, tag = ''] of page.matchAll(TAGS)) {
    const address = outsideAddress(tag, 'index.html');
    if (address && !/\sasync\b/i.test(tag) && !ownCopyOf(address, files)) return fileNameIn(address);
  }
  return undefined;
}
