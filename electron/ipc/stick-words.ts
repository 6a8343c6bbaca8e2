import { defineWords } from '../../apps/kit/text.ts';
import english from './words/stick.en.json' with { type: 'json' };

/** Why a stick, a backup or the clock could not be used. */
export const stickFaults = defineWords('stickFaults', english);
