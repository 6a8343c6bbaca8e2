import { playBack, readEvents, type Replay, rulesFor } from '../kit/replay.ts';
import type { Climber } from './climber.ts';
import { climberOf, isRace, jumper, leaderOf } from './rules.ts';

/** A recorded climb, played again beside a live one. */
export interface Ghost {
  climber(): Climber;
  previous(): Climber;
  /** Which racer of the recorded run it is. */
  readonly racer: number;
  /** False once the recording has run out, which happens early if the record holder quit. */
  isClimbing(): boolean;
  /** Plays on to this tick. The clock does not run while a jumper waits, so both climbs start together. */
  advanceTo(tick: number): void;
}

/** The ghost of a race is its winner. Throws if the jumper cannot have recorded the replay. */
export function createGhost(replay: Replay): Ghost {
  const rules = rulesFor(jumper, replay);
  const events = readEvents(jumper, replay);
  const racer = isRace(replay.options) ? leaderOf(playBack(jumper, replay)) : 0;
  let state = rules.start(replay.seed, replay.options);
  let previous = state;
  let played = 0;
  return {
    climber: () => climberOf(state, racer),
    previous: () => climberOf(previous, racer),
    racer,
    isClimbing: () => played < events.length,
    advanceTo(tick) {
      previous = state;
      for (
        let event = events[played];
        event && climberOf(state, racer).tick < tick;
        event = events[++played]
      ) {
        state = rules.step(state, event);
      }
    },
  };
}
