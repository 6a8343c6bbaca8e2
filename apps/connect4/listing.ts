import type { Listing } from '../kit/listing.ts';
import { words } from './words.ts';

export const CONNECT4: Listing = {
  id: 'connect4',
  title: 'Connect 4',
  shownTitle: words('title'),
  tagline: words('tagline'),
  colour: 'sky',
  playsWithNoScreen: true,
  duel: {
    options: { players: '2' },
    afterDraw: { first: 'red' },
    sides: [
      { label: words('name.yellow'), colour: 'sun' },
      { label: words('name.red'), colour: 'coral' },
    ],
    sharesControls: true,
  },
};
