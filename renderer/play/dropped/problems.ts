// What goes wrong in dropped-in games, for any part of the page that wants to show it.
import { createListeners } from '../../../apps/kit/listeners.ts';

export interface GameProblem {
  gameId: string;
  /** In English. The game wrote it, so it is drawn only as text. */
  message: string;
  /** One of the game's files. */
  file?: string;
  line?: number;
  /** True if the box has closed the game for it. */
  isFatal: boolean;
}

/** `gameProblems.add(listener)` returns the way to stop listening. */
export const gameProblems = createListeners<[GameProblem]>();
