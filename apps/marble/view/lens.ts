// Puts points of the board on the screen, in perspective, as the board leans.
import { clamp } from '../../kit/maths.ts';
import { beside, type Level } from '../level.ts';
import type { Point } from '../things.ts';
import type { Path } from './outline.ts';

/** How far the eye is above the board, in cells. */
const EYE_HEIGHT = 25;
/** The slope of the board at full tilt. A real 30 degrees would hide half of it. */
const FULL_LEAN = 0.18;
/** Height shows as a shift up the screen, so that the near sides of walls are seen even when level. */
const RISE = 0.38;
/** What the tops of walls lean by at full tilt, for each cell of height. */
const SWAY = 0.42;
const MARGIN = 0.42;
/** Cells may be this much longer one way than the other, so that a level fills screens of any shape. */
const MOST_STRETCH = 1.14;
/** A level that would need more cells than this across the short side scrolls instead. */
const MOST_CELLS = 16;
const FEWEST_CELLS = 7;

export interface Lens {
  /** True if the level is given a quarter turn clockwise to suit the screen. */
  readonly isTurned: boolean;
  /** True if the level is too large to be seen whole. */
  readonly scrolls: boolean;
  /** Device pixels to a cell. */
  readonly scale: number;
  /** Half of what can be seen of the level, in cells along its own axes. */
  readonly reach: Point;
  /** The point of the level that is in the middle of the view. */
  readonly centre: Point;
  /** The result of the latest `project`, in device pixels. Sharing it keeps a frame free of garbage. */
  x: number;
  y: number;
  /** `z` is the height above the floor, in cells. */
  project(x: number, y: number, z: number): void;
  /** The same for every point of a path that is moved by `x` and `y`. */
  projectPath(path: Path, x: number, y: number, z: number, into: Float64Array): void;
  /** Sets the frame's lean, along the screen's axes with y downwards, and a shift in pixels. */
  pose(lean: Point, shiftX: number, shiftY: number): void;
  /** Scrolls a share of the way to a point. */
  follow(point: Point, share: number): void;
}

/** A direction on the screen, along the level's own axes. */
export const toLevelAxes = ({ x, y }: Point, isTurned: boolean): Point =>
  isTurned ? { x: y, y: -x } : { x, y };

/** The head-up display may overlap the top edge of a level if the ball can never be there. */
function isTopBare(level: Level, isTurned: boolean): boolean {
  const up = toLevelAxes({ x: 0, y: -1 }, isTurned);
  return level.cells.every(
    (cell) => beside(level, cell, up).index >= 0 || ['wall', 'drop'].includes(cell.thing),
  );
}

/** `top` is the height in pixels of the head-up display. */
export function createLens(level: Level, width: number, height: number, top: number): Lens {
  const fit = (across: number, down: number): number => Math.min(width / across, height / down);
  const isTurned = fit(level.height + 1, level.width + 1) > 1.25 * fit(level.width + 1, level.height + 1);
  const [across, down] = isTurned ? [level.height, level.width] : [level.width, level.height];
  const overlap = top > 0 && isTopBare(level, isTurned) ? 0.85 : 0;
  const [least, most] = [MOST_CELLS, FEWEST_CELLS].map((cells) => Math.min(width, height) / cells) as [
    number,
    number,
  ];
  const fitX = width / (across + 2 * MARGIN);
  const fitY = (height - top) / (down + 2 * MARGIN + RISE / 2 - overlap);
  const scrolls = Math.min(fitX, fitY) < least;
  const scaleX = scrolls ? 1.3 * least : Math.min(fitX, fitY * MOST_STRETCH, most);
  const scaleY = scrolls ? scaleX : Math.min(fitY, fitX * MOST_STRETCH, most);
  const middleY = (height + top - (scrolls ? 0 : (overlap + RISE / 4) * scaleY)) / 2;
  const seen = { x: width / scaleX / 2, y: (height - top) / scaleY / 2 };
  const reach = isTurned ? { x: seen.y, y: seen.x } : seen;
  const centre = { x: level.width / 2, y: level.height / 2 };
  const pose = { slopeX: 0, slopeY: 0, swayX: 0, swayY: -RISE, originX: width / 2, originY: middleY };
  const spot = [0.5, 0.5];
  const projected = new Float64Array(2);

  function projectPath(path: Path, x: number, y: number, z: number, into: Float64Array): void {
    const { slopeX, slopeY, swayX, swayY, originX, originY } = pose;
    const offsetX = x - centre.x;
    const offsetY = y - centre.y;
    for (let at = 0; at < path.length; at += 2) {
      const along = (path[at] as number) + offsetX;
      const down = (path[at + 1] as number) + offsetY;
      const right = isTurned ? -down : along;
      const below = isTurned ? along : down;
      // A corner of a huge level could otherwise lean up past the eye.
      const nearness = EYE_HEIGHT / Math.max(1, EYE_HEIGHT + right * slopeX + below * slopeY - z);
      into[at] = originX + (right + z * swayX) * nearness * scaleX;
      into[at + 1] = originY + (below + z * swayY) * nearness * scaleY;
    }
  }

  /** The raised edge grows as it nears the eye. Sliding the board downhill keeps that edge on the screen. */
  const slide = (slope: number, half: number): number => (0.8 * slope * half * half) / EYE_HEIGHT;

  function approach(from: number, to: number, share: number, half: number, size: number): number {
    if (!scrolls || size + 2 * MARGIN <= 2 * half) return size / 2;
    return from + (clamp(to, half - 1, size - half + 1) - from) * share;
  }

  const lens: Lens = {
    isTurned,
    scale: Math.sqrt(scaleX * scaleY),
    reach,
    centre,
    x: 0.5,
    y: 0.5,
    scrolls,
    projectPath,
    project(x, y, z) {
      spot[0] = x;
      spot[1] = y;
      projectPath(spot, 0, 0, z, projected);
      lens.x = projected[0] as number;
      lens.y = projected[1] as number;
    },
    pose(lean, shiftX, shiftY) {
      pose.slopeX = lean.x * FULL_LEAN;
      pose.slopeY = lean.y * FULL_LEAN;
      pose.swayX = lean.x * SWAY;
      pose.swayY = lean.y * SWAY - RISE;
      pose.originX = width / 2 + shiftX + slide(pose.slopeX, Math.min(seen.x, across / 2)) * scaleX;
      pose.originY = middleY + shiftY + slide(pose.slopeY, Math.min(seen.y, down / 2)) * scaleY;
    },
    follow({ x, y }, share) {
      centre.x = approach(centre.x, x, share, reach.x, level.width);
      centre.y = approach(centre.y, y, share, reach.y, level.height);
    },
  };
  return lens;
}
