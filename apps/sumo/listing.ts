import type { Listing } from '../kit/listing.ts';
import { words } from './words.ts';

export const SUMO: Listing = {
  id: 'sumo',
  title: 'Sumo',
  shownTitle: words('title'),
  tagline: words('tagline'),
  colour: 'coral',
  duel: {
    // Both are seated from the start, or the quicker one would begin a ladder alone.
    options: { marbles: '2', seats: 'ss--', lobby: 'skip' },
    sides: [
      { label: words('player', { player: 1 }), colour: 'coral' },
      { label: words('player', { player: 2 }), colour: 'sky' },
    ],
  },
};
