import type { PlayerNumber } from '../../firmware-protocol/action.ts';
import type { Text } from './text.ts';

/** The choices made before a game starts, such as `{ level: '3' }`. A missing or unknown one means the default. */
export type Options = Readonly<Record<string, string>>;

export interface Status {
  over: boolean;
  /** The score on screen. */
  score: number;
  /** The part of it that counts for the scoreboard: it stops growing once the player has had help. */
  ranked: number;
  /** True once help has frozen `ranked`, which is then stored at once. */
  helped?: boolean;
  /**
   * False until the first real move: a level change or a hint is none. Only a game that has started
   * replaces a saved one. When this is left out, any event counts.
   */
  started?: boolean;
  /** How the game ended, when that is more than a score: "Yellow wins!". */
  ending?: Text;
  /** The same in plain words, for a game that has no catalogue. */
  outcome?: string;
  /** The player who won, in a game with opponents. */
  winner?: PlayerNumber;
}

/**
 * A game's rules, as pure functions. State is JSON and holds its own random generator.
 * An event is a short word without spaces or `*`, so that a run is stored as plain text.
 */
export interface Game<State = unknown, Event extends string = string> {
  /** Raise this whenever the same events would give another result. It is 1 when left out. */
  version?: number;
  /** The rules as they were, by version, so that old ghosts and saved games still play the same. */
  earlier?: Readonly<Record<number, Game<State, Event>>>;
  start(seed: number, options: Options): State;
  /** Returns the very same state when the event changes nothing. */
  step(state: State, event: Event): State;
  status(state: State): Status;
  /** Guards `step` against stored text. */
  isEvent(text: string): text is Event;
}

/** Real-time games take one event per tick. */
export const TICKS_PER_SECOND = 60;
