import { defineWords } from '../../../apps/kit/text.ts';
import english from './words.en.json' with { type: 'json' };
// The host names its problems by key, so their English must be here too.
import '../../../electron/ipc/phone-words.ts';

export const words = defineWords('phones', english);
