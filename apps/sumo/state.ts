import type { RandomState } from '../kit/random.ts';
import type { ArenaId } from './arenas.ts';
import type { RivalId } from './rivals.ts';
import type { ItemKind, Round } from './world.ts';

export type Phase = 'lobby' | 'ready' | 'fight' | 'result' | 'podium' | 'over';
export type Novelty = ArenaId | RivalId | ItemKind;

/** A place at the ring, which keeps its wins from round to round. */
export interface Seat {
  /** Null for a person. */
  rival: RivalId | null;
  wins: number;
  /** The person's controller has gone. */
  isAway: boolean;
}

export interface SumoState {
  mode: 'ladder' | 'match';
  phase: Phase;
  /** Ticks since the phase began. In the lobby, since the latest player joined. */
  ticks: number;
  /** A hard hit stops the action for a few ticks. */
  hitStop: number;
  /** Four places, some of them empty. */
  seats: (Seat | null)[];
  round: Round;
  /** Counts from 1. On the ladder it is the rung, and a lost round is played again. */
  roundNumber: number;
  /** The seat that won the latest round. */
  roundWinner: number | null;
  hearts: number;
  winsInARow: number;
  score: number;
  /** Whether the ladder's player has touched the controls in this round. */
  hasPlayed: boolean;
  /** Everything met so far, oldest first. */
  met: Novelty[];
  ticksSinceNew: number;
  /** From the options: the marbles in a match, and how well its bots play. */
  matchSize: number;
  matchSkill: number;
  /** How long the lobby waits for more players. A rematch waits less, and a demo not at all. */
  lobbyTicks: number;
  random: RandomState;
}

export const ROUNDS_TO_WIN = 3;
/** The rivals too are first to three rounds. */
export const HEARTS = ROUNDS_TO_WIN;
export const PHASE_TICKS = { lobby: 240, shortLobby: 120, ready: 100, result: 120, podium: 210 } as const;

/** The seats that people have taken. */
export const peopleOf = ({ seats }: SumoState): number[] =>
  seats.flatMap((seat, index) => (seat?.rival === null ? [index] : []));
