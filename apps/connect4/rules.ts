import type { Player } from '../../firmware-protocol/action.ts';
import type { Game, Options, Status } from '../kit/game.ts';
import { isFinished, isWon, openColumns, type Position, winScore } from './board.ts';
import { asLevel, DEFAULT_LEVEL, type Level, LEVELS } from './levels.ts';
import { words } from './words.ts';

export interface State {
  position: Position;
  /** Player 1 is yellow. Player 2 is red, and is the computer unless two people play. */
  starter: Player;
  againstComputer: boolean;
  level: Level;
  /** The index of the lowest level at which the computer has moved. */
  lowestLevel: number;
  coach: boolean;
  /** A hint, undo or the coach has been used, so a win does not count. */
  helped: boolean;
  /** True once a person has dropped a disc, even if it was undone. The computer's opening does not count. */
  started: boolean;
}

/** A column to play in, for whoever's turn it is: the computer's moves are events like any other. */
type Drop = `${number}`;
export type Event = Drop | 'undo' | 'hint' | 'coach' | `level-${Level}`;

/** What the screen calls a player. */
export type Side = 'you' | 'computer' | 'yellow' | 'red';

export function sideOf({ againstComputer }: State, player: Player): Side {
  if (againstComputer) return player === 1 ? 'you' : 'computer';
  return player === 1 ? 'yellow' : 'red';
}

/** Who makes the move with this index. */
export function moverOf(state: State, moveIndex: number): Player {
  return (state.starter + moveIndex) % 2 === 1 ? 1 : 2;
}

export function turnOf(state: State): Player {
  return moverOf(state, state.position.length);
}

export function winnerOf(state: State): Player | undefined {
  return isWon(state.position) ? moverOf(state, state.position.length - 1) : undefined;
}

export function isComputersTurn(state: State): boolean {
  return state.againstComputer && turnOf(state) === 2 && !isFinished(state.position);
}

export function isPersonsTurn(state: State): boolean {
  return !isComputersTurn(state) && !isFinished(state.position);
}

function start(_seed: number, options: Options): State {
  const againstComputer = options.players !== '2';
  const coach = options.coach === 'on';
  return {
    position: '',
    starter: options.first === 'red' ? 2 : 1,
    againstComputer,
    level: asLevel(options.level) ?? DEFAULT_LEVEL,
    lowestLevel: LEVELS.length - 1,
    coach,
    helped: coach,
    started: false,
  };
}

function drop(state: State, column: number): State {
  if (isFinished(state.position) || !openColumns(state.position).includes(column)) return state;
  // A level counts as used only if the computer moves at it, and not if the player merely steps past it.
  const levelUsed = isComputersTurn(state) ? LEVELS.indexOf(state.level) : Infinity;
  return {
    ...state,
    position: state.position + column,
    lowestLevel: Math.min(state.lowestLevel, levelUsed),
    started: state.started || isPersonsTurn(state),
  };
}

/** Takes back the last move that a person made, and the computer's answer with it. */
function undo(state: State): State {
  const last = state.position.length - 1;
  const kept = state.againstComputer && moverOf(state, last) === 2 ? last - 1 : last;
  return kept < 0 ? state : { ...state, position: state.position.slice(0, kept), helped: true };
}

export function canUndo(state: State): boolean {
  return undo(state) !== state;
}

function levelIn(event: string): Level | undefined {
  return LEVELS.find((level) => event === `level-${level}`);
}

function step(state: State, event: Event): State {
  if (event === 'undo') return undo(state);
  if (isFinished(state.position)) return state;
  if (event === 'hint') return state.helped ? state : { ...state, helped: true };
  if (event === 'coach') return { ...state, coach: !state.coach, helped: true };
  const level = levelIn(event);
  if (level) return state.againstComputer && level !== state.level ? { ...state, level } : state;
  return drop(state, Number(event));
}

/** True while help would cost the player a score. */
export function isScoreAtStake({ againstComputer, helped }: State): boolean {
  return againstComputer && !helped;
}

function status(state: State): Status {
  const { started } = state;
  const helped = state.againstComputer && state.helped;
  if (!isFinished(state.position)) return { over: false, score: 0, ranked: 0, helped, started };
  const winner = winnerOf(state);
  const beatComputer = state.againstComputer && winner === 1;
  const score = beatComputer ? 1000 * state.lowestLevel + winScore(state.position.length) : 0;
  const ending = words(winner ? `won.${sideOf(state, winner)}` : 'draw');
  return { over: true, score, ranked: helped ? 0 : score, helped, started, ending, winner };
}

function isEvent(text: string): text is Event {
  return /^([1-7]|undo|hint|coach)$/.test(text) || levelIn(text) !== undefined;
}

export const connect4: Game<State, Event> = { version: 1, start, step, status, isEvent };
