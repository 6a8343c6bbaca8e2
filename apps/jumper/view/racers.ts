import type { Run } from '../../kit/run.ts';
import type { Text } from '../../kit/text.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Climber } from '../climber.ts';
import { createGhost } from '../ghost.ts';
import { climberOf, type JumperState } from '../rules.ts';
import type { JumperEvent } from '../steering.ts';
import { words } from '../words.ts';
import { type Character, characterOf } from './characters.ts';

export type JumperRun = Run<JumperState, JumperEvent>;

/** Somebody on the course: a player, a bot or a ghost. */
export interface Racer {
  character: Character;
  /** A few letters to know it by. */
  tag: Text;
  climber(): Climber;
  previous(): Climber;
  /** False once it has stopped for good, and must be drawn still. */
  isMoving(): boolean;
  /** The steering at this very moment, -1 to 1, if a person gives it. */
  steering?(): number;
}

export function racerOf(run: JumperRun, racer: number): Racer {
  return {
    character: characterOf(run.options, racer),
    tag: words('player', { player: racer + 1 }),
    climber: () => climberOf(run.state(), racer),
    previous: () => climberOf(run.previous(), racer),
    isMoving: () => !run.status().over,
  };
}

/** The record holder's ghost, in step with the run. There is none unless a replay of this course was kept. */
export function ghostOf(run: JumperRun, record: Cabinet['record']): Racer | undefined {
  if (record?.replay?.seed !== run.seed) return undefined;
  try {
    const ghost = createGhost(record.replay);
    run.subscribe(() => ghost.advanceTo(climberOf(run.state(), 0).tick));
    return {
      character: characterOf(record.replay.options, ghost.racer),
      tag: record.initials,
      climber: ghost.climber,
      previous: ghost.previous,
      isMoving: () => ghost.isClimbing() && !run.status().over,
    };
  } catch {
    // The game goes on without the ghost of a damaged replay, and the screen says that there is none.
    return undefined;
  }
}
