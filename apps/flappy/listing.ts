import type { Listing } from '../kit/listing.ts';
import { words } from './words.ts';

export const FLAPPY: Listing = {
  id: 'flappy',
  title: 'Flappy Chip',
  shownTitle: words('title'),
  tagline: words('tagline'),
  colour: 'lilac',
};
