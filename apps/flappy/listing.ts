import type { Listing } from '../kit/listing.ts';
import { words } from './words.ts';

export const FLAPPY: Listing = {
  id: 'flappy',
  title: 'Flappy Chip',
  tagline: words('tagline'),
  colour: 'lilac',
};
