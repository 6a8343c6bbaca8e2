import { JUMPER } from './jumper/listing.ts';
import type { Listing } from './kit/listing.ts';

/** The menu, in order. A game's code is `apps/<folder>/view/<id>.game.tsx`, loaded on demand. */
export const GAMES: readonly Listing[] = [
  { id: '2048', title: '2048', tagline: 'Slide, merge, double up', colour: 'sun' },
  { id: 'p2048', title: 'P2048', tagline: '2048 with no luck in it', colour: 'coral' },
  { id: 'connect4', title: 'Connect 4', tagline: 'Four in a row wins', colour: 'sky' },
  JUMPER,
  { id: 'flappy', title: 'Flappy Chip', tagline: 'One button, no mercy', colour: 'lilac' },
];
