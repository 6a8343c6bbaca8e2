import { type Game, type Options, TICKS_PER_SECOND } from '../kit/game.ts';
import type { Text } from '../kit/text.ts';
import { type Board, type CueKind, gemsTaken, isCleared, startBoard } from './board.ts';
import type { Level } from './level.ts';
import { builtInLevel, LEVEL_COUNT, LEVELS_PER_WORLD, stageOf, typedLevel } from './levels/index.ts';
import { stepBoard } from './physics.ts';
import { isMarbleEvent, type MarbleEvent, tiltOf } from './steering.ts';
import { lengthOf, type Point } from './things.ts';
import { words } from './words.ts';

/** A `tour` is the demo's arcade run, which starts anywhere and hops from world to world. */
export type Mode = 'arcade' | 'trial' | 'tour';

export interface MarbleState {
  mode: Mode;
  /** The number of a built-in level, from 0, or the whole text of a maker's. */
  level: number | string;
  board: Board;
  /** `ready` waits for the first tilt, and `arriving` shows the next level before its clock starts. */
  phase: 'ready' | 'playing' | 'cleared' | 'arriving' | 'timeUp' | 'over';
  phaseTicks: number;
  /** The time left in an arcade run, or the time taken in a time trial. */
  clockTicks: number;
  score: number;
}

export const PHASE_TICKS = { cleared: 66, arriving: 54, timeUp: 70 } as const;
export const FALL_SECONDS = 2;
/** What a clock on the board is worth. */
export const CLOCK_SECONDS = 5;
/** What an arcade run starts with, besides its first level's own time. */
export const SPARE_SECONDS = 18;
/** A goal tops the clock up no further than this. */
export const MOST_SECONDS = 60;
/** A box that is only trembling does not start the clock. */
const STARTING_TILT = 0.12;
/** One more than a world, so that a tour shows a different world and a different stage each time. */
const TOUR_STRIDE = LEVELS_PER_WORLD + 1;

export const POINTS: Partial<Record<CueKind, number>> = { gem: 50, bigGem: 250, smash: 10 };
export const GOAL_POINTS = { goal: 100, spareSecond: 10, allGems: 200 };

export const levelOf = ({ level }: Pick<MarbleState, 'level'>): Level =>
  typeof level === 'string' ? typedLevel(level) : builtInLevel(level);

/** The options of a time trial. A maker's level is in them whole, so the replay outlives the file. */
export function trialOptions(level: MarbleState['level']): Options {
  return typeof level === 'string'
    ? { mode: 'trial', text: level }
    : { mode: 'trial', level: `${level + 1}` };
}

function firstLevel(mode: Mode, seed: number, { text, level }: Options): MarbleState['level'] {
  if (mode !== 'trial') return mode === 'tour' ? seed % LEVEL_COUNT : 0;
  const number = Number(level);
  return text ?? (Number.isInteger(number) && number >= 1 && number <= LEVEL_COUNT ? number - 1 : 0);
}

function nextLevel({ mode, level }: MarbleState): number | undefined {
  if (mode === 'trial' || typeof level === 'string') return undefined;
  if (mode === 'tour') return (level + TOUR_STRIDE) % LEVEL_COUNT;
  return level + 1 < LEVEL_COUNT ? level + 1 : undefined;
}

export function hasAllGems(state: MarbleState): boolean {
  const level = levelOf(state);
  return level.gems.length > 0 && gemsTaken(level, state.board) === level.gems.length;
}

/** What reaching the goal is worth at this moment. */
export function goalPoints(state: MarbleState): number {
  const spareSeconds = state.mode === 'trial' ? 0 : Math.ceil(state.clockTicks / TICKS_PER_SECOND);
  const gemBonus = hasAllGems(state) ? GOAL_POINTS.allGems : 0;
  return GOAL_POINTS.goal + spareSeconds * GOAL_POINTS.spareSecond + gemBonus;
}

function play(state: MarbleState, tilt: Point): MarbleState {
  const board = stepBoard(levelOf(state), state.board, tilt);
  let { score } = state;
  let spentTicks = 1;
  for (const { kind } of board.cues) {
    score += POINTS[kind] ?? 0;
    if (kind === 'clock') spentTicks -= CLOCK_SECONDS * TICKS_PER_SECOND;
    if (kind === 'fall' || kind === 'squash') spentTicks += FALL_SECONDS * TICKS_PER_SECOND;
  }
  const isTrial = state.mode === 'trial';
  const clockTicks = isTrial ? state.clockTicks + spentTicks : Math.max(0, state.clockTicks - spentTicks);
  const next: MarbleState = { ...state, board, score, clockTicks, phase: 'playing', phaseTicks: 0 };
  if (isCleared(board))
    return { ...next, score: score + goalPoints(next), phase: isTrial ? 'over' : 'cleared' };
  return clockTicks === 0 ? { ...next, phase: 'timeUp' } : next;
}

function afterPause(state: MarbleState): MarbleState {
  if (state.phase === 'arriving') return { ...state, phase: 'playing', phaseTicks: 0 };
  const number = state.phase === 'cleared' ? nextLevel(state) : undefined;
  if (number === undefined) return { ...state, phase: 'over' };
  const level = builtInLevel(number);
  const topUp = Math.round(level.seconds * TICKS_PER_SECOND);
  const toppedUp = Math.min(MOST_SECONDS * TICKS_PER_SECOND, state.clockTicks + topUp);
  const clockTicks = Math.max(state.clockTicks, toppedUp);
  return { ...state, level: number, board: startBoard(level), phase: 'arriving', phaseTicks: 0, clockTicks };
}

function endingOf({ phase, mode, level, board }: MarbleState): Text | undefined {
  if (phase !== 'over' || mode !== 'arcade' || typeof level === 'string') return undefined;
  return isCleared(board) ? words('champion') : words('reached', { stage: stageOf(level) });
}

export const marble: Game<MarbleState, MarbleEvent> = {
  start(seed, options) {
    const mode = options.mode === 'trial' || options.mode === 'tour' ? options.mode : 'arcade';
    const level = firstLevel(mode, seed, options);
    const first = levelOf({ level });
    const clockTicks = mode === 'trial' ? 0 : Math.round((SPARE_SECONDS + first.seconds) * TICKS_PER_SECOND);
    // A time trial has no clock to top up.
    const board = {
      ...startBoard(first),
      gone: mode === 'trial' ? first.clocks.map(({ index }) => index) : [],
    };
    return { mode, level, board, phase: 'ready', phaseTicks: 0, clockTicks, score: 0 };
  },

  step(state, event) {
    const { phase, board } = state;
    if (phase === 'over') return state;
    if (phase === 'ready' || phase === 'playing') {
      const tilt = tiltOf(event);
      return phase === 'ready' && lengthOf(tilt.x, tilt.y) < STARTING_TILT ? state : play(state, tilt);
    }
    const waited = { ...state, board: { ...board, cues: [] }, phaseTicks: state.phaseTicks + 1 };
    return waited.phaseTicks < PHASE_TICKS[phase] ? waited : afterPause(waited);
  },

  // Only the arcade run has a place on the scoreboard. A time trial is for medals.
  status: (state) => ({
    over: state.phase === 'over',
    score: state.score,
    ranked: state.mode === 'arcade' ? state.score : 0,
    ending: endingOf(state),
  }),

  isEvent: isMarbleEvent,
};
