import type { Listing } from '../kit/listing.ts';
import type { Variant } from './rules.ts';
import { words } from './words.ts';

const assets = { folder: 'skins', check: 'skins' };
const rulesOf =
  (variant: Variant): Listing['rules'] =>
  async () =>
    (await import('./rules.ts')).RULES[variant];

export const TILE_LISTINGS: Record<Variant, Listing> = {
  classic: {
    id: '2048',
    title: '2048',
    tagline: words('tagline.classic'),
    colour: 'sun',
    assets,
    rules: rulesOf('classic'),
  },
  p2048: {
    id: 'p2048',
    title: 'P2048',
    tagline: words('tagline.p2048'),
    colour: 'coral',
    assets,
    rules: rulesOf('p2048'),
  },
};
