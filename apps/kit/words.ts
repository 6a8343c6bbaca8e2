import { defineWords, type Phrase } from './text.ts';
import english from './words.en.json' with { type: 'json' };

/** Words that several games and screens share. */
export const kitWords = defineWords('kit', english);

/** A place on a board: 1st, 1.º, 1er, 1. or 1位. */
export const ordinal = (place: number): Phrase => kitWords('nth', { count: place, ordinal: true });
