import { say } from '../../apps/kit/say.ts';
import type { PhraseArgs, Text } from '../../apps/kit/text.ts';
import { causeWords } from '../catalogue/asset-folder.ts';
import { stickFaults } from '../ipc/stick-words.ts';

export type FaultName = Parameters<typeof stickFaults>[0];

/** A failure with plain words of its own: English for the command line, and a key for the screen. */
export class Fault extends Error {
  readonly words: Text;

  constructor(name: FaultName, args?: PhraseArgs) {
    const words = stickFaults(name, args);
    super(say(words));
    this.words = words;
  }
}

export function asFault(error: unknown): Fault {
  return error instanceof Fault ? error : new Fault('failed', { cause: causeWords(error) });
}
