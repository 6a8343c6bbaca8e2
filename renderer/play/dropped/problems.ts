// What goes wrong in dropped-in games, for `tiltbox game dev` to show.
import { createListeners } from '../../../apps/kit/listeners.ts';

export interface GameProblem {
  /** In English. The game wrote it, so it is drawn only as text. */
  message: string;
  /** One of the game's files. */
  file?: string;
  line?: number;
}

export const gameProblems = createListeners<[GameProblem]>();
