// Reads a folder or a zip into a game, or says why it is refused.
import { createHash } from 'node:crypto';
import { lstat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { decodeHTML } from 'entities';
import type { Text } from '../../apps/kit/text.ts';
import { isWordProcessorText } from '../config/word-processor.ts';
import type { GameDetails } from '../ipc/dropped-games.ts';
import { DEFAULT_KEYS, type KeyMap, PICO_8_KEYS } from '../ipc/game-keys.ts';
import { gameWords } from '../ipc/game-words.ts';
import { messageOf } from '../system/errors.ts';
import { decodeText } from '../system/text-file.ts';
import { causeWords } from './asset-folder.ts';
import {
  createFileFinder,
  type GameFile,
  MOST_GAME_BYTES,
  Refusal,
  shownName,
  tooLarge,
} from './game-files.ts';
import { listFolder } from './game-folder.ts';
import { gameIdOf, ZIP_ENDING } from './game-id.ts';
import { missingLibrary } from './game-libraries.ts';
import { isFitCover, type Manifest, parseManifest } from './game-manifest.ts';
import { declaredCharset, decodeGameText } from './game-text.ts';
import { listZip } from './game-zip.ts';

const MOST_MANIFEST_KIB = 16;
const LONGEST = { title: 40, tagline: 90 };
const START_PAGE = /(^|\/)index\.html?$/i;
/** What editors and templates call a page that nobody has named. */
const NO_TITLE = /^(document|untitled( document)?|index(\.html?)?|title|pico-8 cartridge)?$/i;

export interface ReadGame {
  id: string;
  /** Its folder or zip. */
  name: string;
  isZip: boolean;
  details: GameDetails;
  /** Changes whenever one of its files does. */
  version: string;
  files: GameFile[];
  startPage: GameFile;
  /** The encoding that its start page declares, unless that is Unicode. */
  charset?: string;
  /** Finds a file as the server does: by its exact path, or else in any case. */
  find(path: string): GameFile | undefined;
  /** Why its tiltbox.toml was not used. The game runs without it. */
  warning?: Text;
}

/** `reason` is a whole sentence. `gameWords('refused', { name, reason })` puts the name before it. */
export type GameReading = { game: ReadGame; reason?: undefined } | { game?: undefined; reason: Text };

async function listFiles(path: string): Promise<GameFile[]> {
  const stats = await lstat(path);
  if (stats.isSymbolicLink()) throw new Refusal(gameWords('isLink'));
  if (stats.isDirectory()) return listFolder(path);
  if (!stats.isFile() || !ZIP_ENDING.test(path)) throw new Refusal(gameWords('notAGame'));
  if (stats.size > MOST_GAME_BYTES) throw tooLarge();
  return listZip(path);
}

/** Zipping and unzipping both wrap a game in folders. It starts where its one topmost index.html is. */
function unwrapped(files: GameFile[]): GameFile[] {
  const depthOf = ({ path }: GameFile): number => path.split('/').length;
  const pages = files.filter(({ path }) => START_PAGE.test(path));
  const least = Math.min(...pages.map(depthOf));
  const [top, other] = new Set(
    pages.filter((page) => depthOf(page) === least).map(({ path }) => path.replace(/[^/]+$/, '')),
  );
  if (top === undefined) throw new Refusal(gameWords('noIndex'));
  if (other !== undefined) throw new Refusal(gameWords('severalGames'));
  // A tiltbox.toml or a cover may have been put beside the folder that holds the page.
  const inside = files.filter(({ path }) => path.startsWith(top));
  const moved = inside.map((file) => ({ ...file, path: file.path.slice(top.length) }));
  const isTaken = createFileFinder(moved);
  const beside = files.filter(({ path }) => /^(tiltbox\.toml|cover\.\w+)$/i.test(path) && !isTaken(path));
  return [...moved, ...beside].sort((a, b) => (a.path < b.path ? -1 : 1));
}

function oneLine(text: string, longest: number): string {
  const plain = text
    .slice(0, 1000)
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  const letters = [...plain.trim().normalize()];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : letters.join('');
}

function titleOfPage(page: string): string | undefined {
  // Each alternative runs to the end when it is not closed, so that no text is searched twice.
  for (const [, title] of page.matchAll(
    /<!--[^]*?(?:-->|$)|<(?:script|svg)\b[^]*?(?:<\/(?:script|svg)|$)|<title\b[^>]{0,200}>([^]*?)(?:<\/title|$)/gi,
  )) {
    if (title === undefined) continue;
    const text = decodeHTML(title.slice(0, 1000)).trim();
    return NO_TITLE.test(text) ? undefined : text;
  }
  return undefined;
}

async function readManifest(
  find: ReadGame['find'],
  keys: KeyMap,
): Promise<{ manifest: Manifest; warning?: Text }> {
  // Notepad adds the ending unasked.
  const file = find('tiltbox.toml') ?? find('tiltbox.toml.txt');
  try {
    if (file && file.bytes > MOST_MANIFEST_KIB * 1024)
      throw new Error(`it is larger than ${MOST_MANIFEST_KIB} KiB.`);
    const bytes = (await file?.read()) ?? Buffer.alloc(0);
    if (isWordProcessorText(bytes))
      throw new Error("it is a word processor's document. Open it again and save it as plain text.");
    return { manifest: parseManifest(decodeText(bytes), find, keys) };
  } catch (error) {
    const warning = gameWords('badManifest', { error: messageOf(error) });
    return { manifest: parseManifest('', find, keys), warning };
  }
}

async function read(path: string, before?: ReadGame): Promise<ReadGame> {
  const name = basename(path);
  const files = unwrapped(await listFiles(path));
  const id = gameIdOf(name);
  if (!id) throw new Refusal(gameWords('badName'));
  const hash = createHash('sha256').update(JSON.stringify(files.map((file) => [file.path, file.version])));
  const version = hash.digest('hex').slice(0, 16);
  // A page may be many megabytes long, and the controls would wait while it was searched.
  if (before?.version === version) return before;
  const find = createFileFinder(files);
  const startPage = (find('index.html') ?? find('index.htm')) as GameFile;
  const bytes = await startPage.read();
  const charset = declaredCharset(bytes);
  const page = decodeGameText(bytes, charset);
  const { manifest, warning } = await readManifest(
    find,
    page.includes('pico8_buttons') ? PICO_8_KEYS : DEFAULT_KEYS,
  );
  const title = manifest.title ?? titleOfPage(page) ?? '';
  const missing = missingLibrary(page, files);
  const details: GameDetails = {
    ...manifest,
    title: oneLine(title, LONGEST.title) || oneLine(name.replace(ZIP_ENDING, ''), LONGEST.title),
    tagline: manifest.tagline && oneLine(manifest.tagline, LONGEST.tagline),
    cover: manifest.cover ?? files.find((file) => /^cover\.\w+$/i.test(file.path) && isFitCover(file))?.path,
    missingScript: missing && shownName(missing),
  };
  return {
    id,
    name,
    isZip: (await lstat(path)).isFile(),
    details,
    version,
    files,
    startPage,
    charset,
    find,
    warning,
  };
}

/**
 * Never rejects. It reads the list of files, the start page and the tiltbox.toml, and nothing else.
 * If no file has changed since `before` was read from the same path, it reads only the list.
 */
export async function readGame(path: string, before?: ReadGame): Promise<GameReading> {
  try {
    return { game: await read(resolve(path), before) };
  } catch (error) {
    return {
      reason: error instanceof Refusal ? error.reason : gameWords('unreadable', { cause: causeWords(error) }),
    };
  }
}
