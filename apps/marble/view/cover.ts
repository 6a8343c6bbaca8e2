// The part of the screen that the board is sure to hide, where no backdrop need be painted.
import type { Point } from '../things.ts';
import type { Lens } from './lens.ts';
import { type Path, rectangle } from './outline.ts';

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The slab's corners are rounded, so a cell counts as a little less than a whole one. */
const HALF = 0.4;

/** The largest rectangle that these cells fill. They must come row by row, and each row from the left. */
export function largestRectangle(cells: readonly Point[]): Path {
  /** For each column, the unbroken run of cells that ends lowest down. */
  const runs = new Map<number, { top: number; bottom: number }>();
  let [best, bestSize] = [rectangle(0, 0, 0, 0), 0];
  for (const { x, y } of cells) {
    const above = runs.get(x);
    let top = above?.bottom === y - 1 ? above.top : y;
    runs.set(x, { top, bottom: y });
    for (let left = x, run = runs.get(x); run?.bottom === y; run = runs.get(--left)) {
      top = Math.max(top, run.top);
      const size = (x - left + 1) * (y - top + 1);
      if (size <= bestSize) continue;
      bestSize = size;
      best = rectangle(left - HALF, top - HALF, x - left + 2 * HALF, y - top + 2 * HALF);
    }
  }
  return best;
}

const corners = new Float64Array(8);
const [across, down] = [new Float64Array(4), new Float64Array(4)];
const covered: Area = { left: 0, top: 0, right: 0, bottom: 0 };

/** An upright rectangle of whole pixels inside a rectangle of the leaning board. The next call overwrites it. */
export function coverOf(lens: Lens, solid: Path): Area {
  lens.projectPath(solid, 0, 0, 0, corners);
  for (let corner = 0; corner < 4; corner++) {
    across[corner] = corners[2 * corner] as number;
    down[corner] = corners[2 * corner + 1] as number;
  }
  across.sort();
  down.sort();
  covered.left = Math.ceil(across[1] as number);
  covered.right = Math.floor(across[2] as number);
  covered.top = Math.ceil(down[1] as number);
  covered.bottom = Math.floor(down[2] as number);
  return covered;
}
