import { defineWords } from './text.ts';
import english from './words.en.json' with { type: 'json' };

/** Words that several games and screens share. */
export const kitWords = defineWords('kit', english);
