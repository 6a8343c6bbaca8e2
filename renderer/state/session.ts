import type { Options } from '../../apps/kit/game.ts';
import type { Answer } from '../../electron/ipc/requests.ts';
import type { SavedGame } from '../../electron/ipc/scores.ts';
import type { Entrant } from '../../electron/ipc/tournament.ts';
import type { PlayerNumber } from '../../firmware-protocol/action.ts';
import type { ControlMode } from '../platform/input/button-fallbacks.ts';
import type { GameTraits, RunningGame } from './catalogue.ts';
import type { Rank } from './rank.ts';

/** What a result is signed with. */
export type Signature = Partial<Entrant>;

/** A go at the box in an event or a tournament. It has no help, and nothing is kept from one to the next. */
export interface Turn {
  /** All the tries of a turn share one entry on the board, which keeps the best of them. */
  entryId: string;
  /** The best of its earlier tries. */
  best: number;
  /** The id of the event whose boards it counts for. */
  event: string | undefined;
  /** In a tournament. `players` are the indices of `entrants`, who play as players 1 and 2 in this order. */
  match?: { tournament: string; id: string; players: number[]; entrants: Entrant[] };
}

export interface LaunchRequest {
  gameId: string;
  /** When left out, the game's own choice of seed, or else a random one. */
  seed?: number;
  /** Options that are left out take the game's defaults. */
  options?: Options;
  /** The players whose controls count. By default everyone's do. */
  players?: readonly PlayerNumber[];
  /** Seconds of play, not counting pauses. When they are up the run is over, and its score stands. */
  timeLimit?: number;
  /** Carries this run on, with its own seed and options. */
  saved?: SavedGame;
  /** While an event runs, a run that has none is given one, with the event's time limit. */
  turn?: Turn;
}

export interface RunResult {
  gameId: string;
  runId: string;
  /** `left` is a run that was quit or restarted before its end. */
  end: 'over' | 'timeUp' | 'left' | 'failed';
  score: number;
  /** The part of the score that counts for the board. */
  ranked: number;
  winner: PlayerNumber | undefined;
  initials: string | undefined;
}

/** One run on the box, from its first frame until the player leaves it. */
export interface Session extends RunningGame {
  request: LaunchRequest;
  runId: string;
  traits: GameTraits;
  mode: ControlMode;
  /** How the run ended, if it has. */
  end(): 'over' | 'timeUp' | undefined;
  /** False until play has carried on from a pause or a saved game. */
  hasResumed(): boolean;
  /** Rounded up. Nothing if there is no time limit. */
  secondsLeft(): number | undefined;
  /** Whether a fresh run may take this one's place. In a turn, that takes time to spare. */
  mayRestart(): boolean;
  /** What counts for the board: the run's points, or those of the turn's best try. */
  counted(): number;
  rank(): Rank;
  /** Stores the score and the saved game now. Resolves once the score is on disk. */
  store(): Promise<Answer>;
  /** In an event, a picture needs no initials. */
  sign(initials: string | undefined, picture?: Signature['picture']): void;
  close(reason?: 'failed'): void;
}
