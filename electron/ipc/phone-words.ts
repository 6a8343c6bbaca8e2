import { defineWords } from '../../apps/kit/text.ts';
import phones from './words/phones.en.json' with { type: 'json' };

/** Apart from the host's other words, so that they are loaded only with the phones' code. */
export const phoneWords = defineWords('phoneProblems', phones);
