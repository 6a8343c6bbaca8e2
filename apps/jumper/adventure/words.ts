import { defineWords } from '../../kit/text.ts';
import english from './words.en.json' with { type: 'json' };

export const words = defineWords('adventure', english);
