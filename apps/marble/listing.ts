import type { Listing } from '../kit/listing.ts';
import { words } from './words.ts';

export const MARBLE: Listing = {
  id: 'marble',
  title: 'Marble',
  tagline: words('tagline'),
  colour: 'coral',
  assets: { folder: 'levels', text: true, check: 'levels' },
};
