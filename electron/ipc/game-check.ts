// What `tiltbox game check` finds. `tiltbox game dev` shows it on the page too.

export interface Finding {
  /** From the game's index.html. */
  file?: string;
  line?: number;
  /** False for a warning: something that may never matter, or that cannot be told without running the game. */
  isFault: boolean;
  /** In English. */
  text: string;
}
