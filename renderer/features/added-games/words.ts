// The host sends keys of these catalogues, so the page must have their English.
import '../../../electron/ipc/game-words.ts';
import '../../../electron/ipc/stick-words.ts';
import { defineWords } from '../../../apps/kit/text.ts';
import english from './words.en.json' with { type: 'json' };

export const words = defineWords('addedGames', english);
