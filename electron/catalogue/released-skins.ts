// Version 1.0 gave games `Cabinet.skins`, and served `/skins/2.png`. This keeps both working.
import type { Asset } from '../../apps/kit/assets.ts';

export const SKINS_FOLDER = 'skins';
const VALUES = Array.from({ length: 17 }, (_, power) => 2 << power);

/** The name of the file behind a released address such as `/skins/2.png`. */
export function releasedSkinName(urlPath: string, assets: readonly Asset[]): string | undefined {
  return assets.find(({ name }) => `/skins/${name.toLowerCase()}` === urlPath)?.name;
}

/** The released address of each value that has a PNG. */
export function releasedSkins(assets: readonly Asset[]): Record<string, string> {
  const addresses = VALUES.map((value) => [value, `/skins/${value}.png`] as const);
  return Object.fromEntries(addresses.filter(([, urlPath]) => releasedSkinName(urlPath, assets)));
}
