import { defineWords } from '../../../apps/kit/text.ts';
import english from './words.en.json' with { type: 'json' };

export const words = defineWords('controller', english);
