// A game's own tiltbox.toml. It is read by the same forgiving reader as the box's.
import * as z from 'zod';
import { byPlayer } from '../../firmware-protocol/action.ts';
import * as value from '../bridge/config-values.ts';
import { fail, quote } from '../config/refusal.ts';
import { readWithSchema } from '../config/schema-reader.ts';
import { readTree } from '../config/tree.ts';
import type { GameDetails } from '../ipc/dropped-games.ts';
import { DEFAULT_KEYS, findKey, GAME_CONTROLS, GAME_KEYS, type KeyMap } from '../ipc/game-keys.ts';
import type { GameFile } from './game-files.ts';

export const COVER_TYPES = /\.(png|jpe?g|webp|gif|avif|svg)$/i;
export const MOST_COVER_MEBIBYTES = 2;
const SIDE = { least: 64, most: 4096 };

const keyNames = GAME_KEYS.map(({ code }) => code);
const key = value.spelled('the name of a key, such as "w", "Space" or "ArrowUp"', findKey, (word) =>
  value.nearest(word, keyNames)?.replace(/.+/, 'Did you mean "$&"?'),
);
const keys = Object.fromEntries(GAME_CONTROLS.map((control) => [control, value.listOf(key).optional()]));
const playersKeys = z.object(keys).optional();

const size = value.spelled(
  `a width and a height from ${SIDE.least} to ${SIDE.most}, such as "800x600"`,
  (word) => {
    const [, width = 0, height = 0] =
      /^(\d+) ?(?:px)? ?(?:[x×*,]|by) ?(\d+) ?(?:px)?$/.exec(word.trim())?.map(Number) ?? [];
    return [width, height].every((side) => side >= SIDE.least && side <= SIDE.most)
      ? { width, height }
      : undefined;
  },
);

const colour = value.oneOf(['sun', 'coral', 'sky', 'mint', 'lilac']);

const manifestSchema = z
  .object({
    title: value.text,
    tagline: value.text,
    cover: value.orNone(value.text),
    colour,
    color: colour,
    size,
    pointer: value.flag,
    score: value.orNone(value.text),
    keys: z.object({
      ...keys,
      player1: playersKeys,
      player2: playersKeys,
      player3: playersKeys,
      player4: playersKeys,
    }),
  })
  .partial();

export function isFitCover({ path, bytes }: GameFile): boolean {
  return COVER_TYPES.test(path) && bytes <= MOST_COVER_MEBIBYTES * 1024 * 1024;
}

function keyMapOf(usual: KeyMap, ...layers: (Partial<KeyMap> | undefined)[]): KeyMap {
  const pairs = GAME_CONTROLS.map((control) => [
    control,
    layers.find((layer) => layer?.[control])?.[control] ?? usual[control],
  ]);
  return Object.fromEntries(pairs) as KeyMap;
}

export type Manifest = Partial<GameDetails> & Pick<GameDetails, 'keys'>;

/** Throws `line N: cause`. `find` looks among the game's files. */
export function parseManifest(
  text: string,
  find: (path: string) => GameFile | undefined,
  usualKeys = DEFAULT_KEYS,
): Manifest {
  const { values, lineOf } = readWithSchema(readTree(text), manifestSchema);
  const cover = values.cover ? find(values.cover) : undefined;
  if (values.cover && !(cover && isFitCover(cover))) {
    const fault = cover
      ? `must be a PNG, JPEG, WebP, GIF, AVIF or SVG picture of at most ${MOST_COVER_MEBIBYTES} MiB`
      : "is not among the game's files";
    fail(lineOf('cover') ?? 1, `the cover ${quote(values.cover)} ${fault}.`);
  }
  return {
    title: values.title,
    tagline: values.tagline,
    colour: values.colour ?? values.color,
    cover: cover?.path,
    size: values.size,
    usesPointer: values.pointer,
    storedScore: values.score ?? undefined,
    keys: byPlayer((player) =>
      keyMapOf(usualKeys, values.keys?.[`player${player}`], values.keys as Partial<KeyMap>),
    ),
  };
}
