import { defineWords } from '../../apps/kit/text.ts';
import english from './words/events.en.json' with { type: 'json' };

/** Why the host refuses a request about an event or a tournament. */
export const eventWords = defineWords('events', english);
