import { type Direction, DIRECTIONS } from '../../firmware-protocol/action.ts';
import type { Game } from '../kit/game.ts';
import { createRandom, type RandomState } from '../kit/random.ts';
import { type Board, canMove, CELLS, highestTile, slide, type Slide, withTile } from './board.ts';
import { FIXED_START, fixedSpawn, randomSpawn } from './spawn.ts';

export const VARIANTS = ['classic', 'p2048'] as const;
export type Variant = (typeof VARIANTS)[number];

/** One letter each, so that a game of 100,000 moves is still a small replay. */
export const MOVE_EVENTS = { up: 'U', down: 'D', left: 'L', right: 'R' } as const;
export const UNDO = 'Z';
/** A hint was shown, or autoplay began. */
export const HELP = 'H';
/** P2048's training mode: the highest tile is cleared. */
export const TRAIN = 'T';
export type Event = (typeof MOVE_EVENTS)[Direction] | typeof UNDO | typeof HELP | typeof TRAIN;

export const UNDO_LIMIT = 20;

/** What undo restores. It includes the random generator, so undoing a move cannot bring a luckier tile. */
interface Position {
  board: Board;
  score: number;
  moves: number;
  /** The cell of the newest tile. */
  spawned: number | null;
  random: RandomState;
}

export interface State extends Position {
  /** How the tiles got here. Empty unless the board's latest change was a move. */
  slides: readonly Slide[];
  /** The score when the player first had help. */
  helpedAt: number | null;
  /** True from the first move on, even if that move is undone. */
  started: boolean;
  /** The positions that undo can go back to, oldest first. */
  earlier: readonly Position[];
}

function start(variant: Variant, seed: number): State {
  const random = createRandom(seed);
  let board: Board = Array<number>(CELLS).fill(0);
  for (const fixed of FIXED_START) {
    const { cell, value } = variant === 'p2048' ? fixed : randomSpawn(board, random);
    board = withTile(board, cell, value);
  }
  const position = { board, score: 0, moves: 0, spawned: null, random: random.state() };
  return { ...position, slides: [], helpedAt: null, started: false, earlier: [] };
}

function remember({ board, score, moves, spawned, random, earlier }: State): Position[] {
  return [...earlier.slice(1 - UNDO_LIMIT), { board, score, moves, spawned, random }];
}

function move(variant: Variant, state: State, direction: Direction): State {
  const { board, moved, gained, slides } = slide(state.board, direction);
  if (!moved) return state;
  const random = createRandom(state.random);
  const { cell, value } = variant === 'p2048' ? fixedSpawn(board, direction) : randomSpawn(board, random);
  return {
    board: withTile(board, cell, value),
    score: state.score + gained,
    moves: state.moves + 1,
    spawned: cell,
    random: random.state(),
    slides,
    helpedAt: state.helpedAt,
    started: true,
    earlier: remember(state),
  };
}

function help(state: State): State {
  return state.helpedAt === null ? { ...state, helpedAt: state.score } : state;
}

function undo(state: State): State {
  const position = state.earlier.at(-1);
  return position ? { ...help(state), ...position, slides: [], earlier: state.earlier.slice(0, -1) } : state;
}

/** The last tile is never cleared, because an empty board has no move. */
function clearHighest(state: State): State {
  if (state.board.filter(Boolean).length < 2) return state;
  const cell = state.board.indexOf(highestTile(state.board));
  const spawned = state.spawned === cell ? null : state.spawned;
  const board = withTile(state.board, cell, 0);
  return { ...help(state), board, spawned, slides: [], earlier: remember(state) };
}

function directionOf(text: string): Direction | undefined {
  return DIRECTIONS.find((direction) => MOVE_EVENTS[direction] === text);
}

function createRules(variant: Variant): Game<State, Event> {
  const otherEvents = variant === 'p2048' ? [UNDO, HELP, TRAIN] : [UNDO, HELP];
  return {
    version: 1,
    start: (seed) => start(variant, seed),
    step(state, event) {
      const direction = directionOf(event);
      if (direction) return move(variant, state, direction);
      if (event === UNDO) return undo(state);
      if (event === HELP) return help(state);
      return variant === 'p2048' ? clearHighest(state) : state;
    },
    status: ({ board, score, helpedAt, started }) => ({
      over: !canMove(board),
      score,
      ranked: helpedAt ?? score,
      helped: helpedAt !== null,
      started,
    }),
    isEvent: (text): text is Event => directionOf(text) !== undefined || otherEvents.includes(text),
  };
}

export const RULES: Record<Variant, Game<State, Event>> = {
  classic: createRules('classic'),
  p2048: createRules('p2048'),
};
