// The host sends keys of this catalogue, so the page must have its English.
import '../../../electron/ipc/stick-words.ts';
import { defineWords } from '../../../apps/kit/text.ts';
import english from './words.en.json' with { type: 'json' };

export const words = defineWords('stick', english);
