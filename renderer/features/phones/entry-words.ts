import { defineWords } from '../../../apps/kit/text.ts';
import english from './entry.en.json' with { type: 'json' };

/** Apart from the feature's other words, since the operator's menu needs them while phones are off. */
export const entryWords = defineWords('phonesEntry', english);
