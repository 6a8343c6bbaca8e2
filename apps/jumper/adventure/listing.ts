import type { Listing } from '../../kit/listing.ts';
import { words } from './words.ts';

export const ADVENTURE: Listing = {
  id: 'adventure',
  title: 'Adventure',
  shownTitle: words('title'),
  tagline: words('tagline'),
  colour: 'coral',
  rules: async () => (await import('./rules.ts')).adventure,
};
