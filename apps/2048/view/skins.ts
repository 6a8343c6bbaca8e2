// The maker's tile pictures, read by the page's own decoder and scaled down once.
import type { Asset, AssetAccess } from '../../kit/assets.ts';
import type { Text } from '../../kit/text.ts';
import { words } from '../words.ts';

/** Windows hides extensions, so people save `8.png.png`. The decoder goes by the content in any case. */
const SKIN_NAME = /^(\d+)(\.(png|jpe?g|webp|gif|bmp|avif))+$/i;
const TILE_VALUES = Array.from({ length: 17 }, (_, power) => 2 << power);
/** This is twice a tile's side on a 1080p screen. */
const KEPT_SIDE_PIXELS = 400;
/** Decoding takes four bytes a pixel. */
const MAX_MEGAPIXELS = 64;
const NAMED_PROBLEMS = 3;

interface Skins {
  pictures: Map<number, ImageBitmap>;
  problems: Text[];
}

/** Resolves with the problem if the picture cannot be used. */
async function decode({ name, url }: Asset): Promise<ImageBitmap | { problem: Text }> {
  try {
    // An image element learns the size without decoding, but it accepts a picture with missing pixels.
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MAX_MEGAPIXELS * 1e6)
      return { problem: words('skinTooLarge', { name, limit: MAX_MEGAPIXELS }) };
    const scale = Math.min(1, KEPT_SIDE_PIXELS / Math.max(width, height));
    return await createImageBitmap(await (await fetch(url)).blob(), {
      resizeWidth: Math.ceil(width * scale),
      resizeHeight: Math.ceil(height * scale),
      resizeQuality: 'high',
    });
  } catch {
    return { problem: words('skinDamaged', { name }) };
  }
}

/** Decodes one at a time, so that a folder of photos needs the memory of only one. */
async function readSkins(assets: readonly Asset[]): Promise<Skins> {
  const { pictures, problems }: Skins = { pictures: new Map(), problems: [] };
  for (const asset of assets) {
    const { name } = asset;
    const value = Number(SKIN_NAME.exec(name)?.[1]);
    if (!TILE_VALUES.includes(value)) problems.push(words('skinMisnamed', { name }));
    else if (pictures.has(value)) problems.push(words('skinTwice', { name, value }));
    else {
      const decoded = await decode(asset);
      if ('problem' in decoded) problems.push(decoded.problem);
      else pictures.set(value, decoded);
    }
  }
  return { pictures, problems };
}

let latest: { urls: string; skins: Promise<Skins> } | undefined;

/** The pictures by tile value. Files that are skipped are named on the menu. */
export async function loadSkins({ assets, warn }: AssetAccess): Promise<ReadonlyMap<number, ImageBitmap>> {
  const urls = assets.map(({ url }) => url).join();
  if (latest?.urls !== urls) latest = { urls, skins: readSkins(assets) };
  const { pictures, problems } = await latest.skins;
  problems.slice(0, NAMED_PROBLEMS).forEach((problem, at) => warn(`skin${at}`, problem));
  const count = problems.length - NAMED_PROBLEMS;
  if (count > 0) warn('moreSkins', words('skinsSkipped', { count }));
  return pictures;
}
