import type { Options } from '../../apps/kit/game.ts';
import type { Answer } from '../../electron/ipc/requests.ts';
import type { SavedGame } from '../../electron/ipc/scores.ts';
import type { PlayerNumber } from '../../firmware-protocol/action.ts';
import type { ControlMode } from '../platform/input/button-fallbacks.ts';
import type { GameTraits, RunningGame } from './catalogue.ts';
import type { Rank } from './rank.ts';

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
  rank(): Rank;
  /** Stores the score and the saved game now. Resolves once the score is on disk. */
  store(): Promise<Answer | undefined>;
  sign(initials: string): void;
  close(reason?: 'failed'): void;
}
