// Apart from words.ts, so that the listing does not bring every level into the menu's first load.
import { defineWords } from '../kit/text.ts';
import english from './words.en.json' with { type: 'json' };

export const words = defineWords('marble', english);
