import type { Game, Options, Status } from '../kit/game.ts';
import { type Climber, isOnFloor, metresOf, startClimber, stepClimber } from './climber.ts';
import { isJumperEvent, type JumperEvent, steerOf } from './steering.ts';
import { NOT_STEERED, type SteeringRange, watchSteering } from './waiting.ts';
import { words } from './words.ts';

/** `race` is player 1 against player 2; `split` is player 1's joystick against player 1's tilt. */
export type JumperMode = 'solo' | 'ghost' | 'race' | 'split';

export interface JumperState {
  /** One, or two in a race. */
  climbers: readonly Climber[];
  /** For each climber, how it has been steered while it waits for a player, or null once it has started. */
  waiting: readonly (SteeringRange | null)[];
}

/** The game goes on this long after the last fall, so that the fall is seen. */
const FALL_TICKS = 45;

export function modeOf({ mode }: Options): JumperMode {
  return mode === 'ghost' || mode === 'race' || mode === 'split' ? mode : 'solo';
}

export const isRace = (options: Options): boolean => ['race', 'split'].includes(modeOf(options));

export function climberOf({ climbers }: JumperState, racer: number): Climber {
  const climber = climbers[racer];
  if (!climber) throw new RangeError(`The run has no racer ${racer + 1}.`);
  return climber;
}

const isDone = ({ tick, fellAtTick }: Climber): boolean => tick >= (fellAtTick ?? Infinity) + FALL_TICKS;

/** A racer who is still on the safe floor when the other is done has lost, and is not waited for. */
function isOver({ climbers }: JumperState): boolean {
  return climbers.some(isDone) && climbers.every((climber) => isDone(climber) || isOnFloor(climber));
}

/** The index of the climber with the greatest height; the first on a tie. */
export function leaderOf({ climbers }: JumperState): number {
  const heights = climbers.map(metresOf);
  return heights.indexOf(Math.max(...heights));
}

function statusOf(state: JumperState): Status {
  const heights = state.climbers.map(metresOf);
  const score = Math.max(...heights);
  const status = { over: isOver(state), score, ranked: score };
  if (!status.over || heights.length === 1) return status;
  if (heights[0] === heights[1]) return { ...status, ending: words('ending.tie') };
  const winner = leaderOf(state) === 0 ? 1 : 2;
  return { ...status, winner, ending: words('ending.winner', { player: winner }) };
}

function step(state: JumperState, event: JumperEvent): JumperState {
  if (isOver(state)) return state;
  const waiting = state.waiting.map((range, racer) => range && watchSteering(range, steerOf(event, racer)));
  if (waiting.every((range) => range !== null)) {
    return waiting.every((range, racer) => range === state.waiting[racer]) ? state : { ...state, waiting };
  }
  // A racer who still waits keeps the other's clock, so that both meet the same moving platforms.
  const climbers = state.climbers.map((climber, racer) =>
    waiting[racer] ? { ...climber, tick: climber.tick + 1 } : stepClimber(climber, steerOf(event, racer)),
  );
  return { climbers, waiting };
}

function rulesStarting(range: SteeringRange | null): Game<JumperState, JumperEvent> {
  return {
    start(seed, options) {
      const climber = startClimber(seed);
      const climbers = isRace(options) ? [climber, climber] : [climber];
      return { climbers, waiting: climbers.map(() => range) };
    },
    step,
    status: statusOf,
    isEvent: isJumperEvent,
  };
}

/** In version 1 the jumper bounced from the first tick, with or without a player. */
export const jumper: Game<JumperState, JumperEvent> = {
  ...rulesStarting(NOT_STEERED),
  version: 2,
  earlier: { 1: rulesStarting(null) },
};
