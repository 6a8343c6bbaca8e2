import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';

/** A failure that has its own words for the player, in place of the general apology. */
export class GameStopped extends Error {
  readonly words: Text;

  constructor(words: Text) {
    super(say(words));
    this.words = words;
  }
}
