import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Climber } from '../climber.ts';
import { createGhost } from '../ghost.ts';
import type { JumperState } from '../rules.ts';
import type { JumperEvent } from '../steering.ts';
import { characterOf } from './characters.ts';
import type { Contender } from './scene.ts';

export type JumperRun = Run<JumperState, JumperEvent>;

export function racerOf(run: JumperRun, racer: number): Contender {
  function climberIn({ climbers }: JumperState): Climber {
    const climber = climbers[racer];
    if (!climber) throw new RangeError(`The run has no racer ${racer + 1}.`);
    return climber;
  }
  return {
    character: characterOf(run.options, racer),
    tag: `P${racer + 1}`,
    climber: () => climberIn(run.state()),
    previous: () => climberIn(run.previous()),
    isMoving: () => !run.status().over,
  };
}

/** The record holder's ghost, in step with the run; nothing if no usable replay of this course was kept. */
export function ghostOf(run: JumperRun, record: Cabinet['record']): Contender | undefined {
  if (record?.replay?.seed !== run.seed) return undefined;
  try {
    const ghost = createGhost(record.replay);
    run.subscribe(ghost.step);
    return {
      character: characterOf(record.replay.options, ghost.racer),
      tag: record.initials,
      climber: ghost.climber,
      previous: ghost.previous,
      isMoving: () => ghost.isClimbing() && !run.status().over,
    };
  } catch {
    // A damaged replay costs the ghost, not the game; the screen says that there is none.
    return undefined;
  }
}
