import type { Game, Options } from '../kit/game.ts';
import { type Climber, isOnFloor, metresOf, startClimber, stepClimber } from './climber.ts';
import { isJumperEvent, type JumperEvent, steerOf } from './steering.ts';

/** `race` is player 1 against player 2; `split` is player 1's joystick against player 1's tilt. */
export type Mode = 'solo' | 'ghost' | 'race' | 'split';

export interface JumperState {
  /** One, or two in a race. */
  climbers: readonly Climber[];
}

/** The game goes on this long after the last fall, so that the fall is seen. */
const FALL_TICKS = 45;

export function modeOf({ mode }: Options): Mode {
  return mode === 'ghost' || mode === 'race' || mode === 'split' ? mode : 'solo';
}

export const isRace = (options: Options): boolean => ['race', 'split'].includes(modeOf(options));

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

function raceOutcome(state: JumperState): string {
  const [first, second] = state.climbers.map(metresOf);
  return first === second ? 'A dead heat!' : `Player ${leaderOf(state) + 1} wins!`;
}

export const jumper: Game<JumperState, JumperEvent> = {
  start(seed, options) {
    const climber = startClimber(seed);
    return { climbers: isRace(options) ? [climber, climber] : [climber] };
  },

  step(state, event) {
    if (isOver(state)) return state;
    return { climbers: state.climbers.map((climber, racer) => stepClimber(climber, steerOf(event, racer))) };
  },

  status(state) {
    const score = Math.max(...state.climbers.map(metresOf));
    const status = { over: isOver(state), score, ranked: score };
    return status.over && state.climbers.length > 1 ? { ...status, outcome: raceOutcome(state) } : status;
  },

  isEvent: isJumperEvent,
};
