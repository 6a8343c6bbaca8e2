import { playBack, readEvents, type Replay } from '../kit/replay.ts';
import { type Climber, startClimber, stepClimber } from './climber.ts';
import { isRace, jumper, leaderOf } from './rules.ts';
import { steerOf } from './steering.ts';

/** A recorded climb, played again tick for tick beside a live one. */
export interface Ghost {
  climber(): Climber;
  previous(): Climber;
  /** Which racer of the recorded run it is. */
  readonly racer: number;
  /** False once the recording has run out, as it does early if the record holder quit. */
  isClimbing(): boolean;
  step(): void;
}

/** The ghost of a race is its winner. Throws if the jumper cannot have recorded the replay. */
export function createGhost(replay: Replay): Ghost {
  const events = readEvents(jumper, replay);
  const racer = isRace(replay.options) ? leaderOf(playBack(jumper, replay)) : 0;
  let climber = startClimber(replay.seed);
  let previous = climber;
  return {
    climber: () => climber,
    previous: () => previous,
    racer,
    isClimbing: () => climber.tick < events.length,
    step() {
      const event = events[climber.tick];
      previous = climber;
      if (event !== undefined) climber = stepClimber(climber, steerOf(event, racer));
    },
  };
}
