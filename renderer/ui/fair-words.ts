import { defineWords } from '../../apps/kit/text.ts';
import english from './fair.en.json' with { type: 'json' };

/** Words that the screens of events, tournaments and scores share. */
export const fairWords = defineWords('fair', english);
