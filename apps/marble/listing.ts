import type { Listing } from '../kit/listing.ts';
import { words } from './main-words.ts';

export const MARBLE: Listing = {
  id: 'marble',
  title: 'Marble',
  shownTitle: words('title'),
  tagline: words('tagline'),
  colour: 'coral',
  assets: { folder: 'levels', text: true, check: 'levels' },
};
