import type { Board } from '../board.ts';
import type { Level } from '../level.ts';
import type { Point } from '../things.ts';
import type { Brush } from './brush.ts';
import type { Scenery } from './scenery.ts';

/** What the parts of the picture are drawn from. One is kept for each level, and changed for each frame. */
export interface Frame {
  level: Level;
  brush: Brush;
  scenery: Scenery;
  board: Board;
  /** The board's tick, with the fraction that this frame lies at. */
  tick: number;
  /** The time on screen, for motion that is only for show. It stands still if motion is reduced. */
  seconds: number;
  elapsedMs: number;
  /** Where the shadow of something one cell high falls, along the level's axes. */
  shadow: Point;
  /** How hard the bumper or spring in each cell was hit, fading from 1 to 0. */
  jolts: Map<number, number>;
}
