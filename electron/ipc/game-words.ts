import { defineWords } from '../../apps/kit/text.ts';
import english from './words/games.en.json' with { type: 'json' };

/** Why a dropped-in game is refused. */
export const gameWords = defineWords('games', english);
