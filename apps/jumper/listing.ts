import type { Listing } from '../kit/listing.ts';
import { words } from './words.ts';

export const JUMPER: Listing = {
  id: 'jumper',
  title: 'Jumper',
  shownTitle: words('title'),
  tagline: words('tagline'),
  colour: 'mint',
};
