import { TILE_LISTINGS } from './2048/listing.ts';
import { CONNECT4 } from './connect4/listing.ts';
import { FLAPPY } from './flappy/listing.ts';
import { ADVENTURE } from './jumper/adventure/listing.ts';
import { JUMPER } from './jumper/listing.ts';
import type { Listing } from './kit/listing.ts';
import { MARBLE } from './marble/listing.ts';
import { SUMO } from './sumo/listing.ts';

/** The menu, in order. A game's code is `apps/<folder>/view/<id>.game.tsx`, loaded on demand. */
export const GAMES: readonly Listing[] = [
  MARBLE,
  ADVENTURE,
  SUMO,
  JUMPER,
  FLAPPY,
  TILE_LISTINGS.classic,
  TILE_LISTINGS.p2048,
  CONNECT4,
];
