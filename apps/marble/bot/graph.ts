// The level as a map of places and the steps between them, for a bot to find its way by.
import { type Board, isSolid } from '../board.ts';
import { beside, type Cell, cellNumbered, isInFilledHalf, type Level } from '../level.ts';
import { spinOf } from '../machines.ts';
import { CORNERS, lengthOf, type Point, SIDES, type Thing } from '../things.ts';
import { SPRING_CELLS } from '../triggers.ts';

/** A step into `via`. It ends at the place `to`, which is further on if `via` is a spring or a portal. */
export interface Step {
  from: number;
  via: Cell;
  to: number;
  cost: number;
}

/** A place is a cell together with a setting of the switch and the gates. */
export interface Graph {
  level: Level;
  /** For each place, the steps that lead to it. */
  stepsTo: Step[][];
}

const SWITCHED = 1;
const GATES_OPEN = 2;
const WAYS = [...SIDES, ...CORNERS];
const FALLS = new Set<Thing>(['drop', 'hole', 'blackHole']);
const POSTS = new Set<Thing>(['bumper', 'magnet', 'repeller', 'windmill']);
/** Rolling onto one of these changes what happens next, so a bot does it only on purpose. */
const TRIGGERS = new Set<Thing>(['spring', 'portal', 'switch', 'timer', 'goal']);
const EXTRA_COSTS: Partial<Record<Thing, number>> = {
  sand: 1.3,
  crate: 0.8,
  trapdoor: 0.8,
  track: 1.6,
  mover: 1.6,
  crab: 1.6,
};

export const isFall = ({ thing }: Cell): boolean => FALLS.has(thing);

export const isPlain = (cell: Cell, board: Board): boolean =>
  !isFall(cell) &&
  !POSTS.has(cell.thing) &&
  !TRIGGERS.has(cell.thing) &&
  cell.thing !== 'slant' &&
  !isSolid(cell, board);

/** True if the ball can roll over this point of the cell with nothing happening to it. */
export function isOpenAt(cell: Cell, board: Board, x: number, y: number): boolean {
  if (cell.thing === 'slant') return !isInFilledHalf(cell, x, y);
  if (cell.thing === 'drop') return isInFilledHalf(cell, x, y) && !cell.slants.includes(cell);
  return isPlain(cell, board);
}

/** How many of the cells round this one would swallow the ball or throw it about. */
export function dangerOf(level: Level, cell: Cell): number {
  let danger = 0;
  for (const way of WAYS) {
    const other = beside(level, cell, way);
    const weight = way.x === 0 || way.y === 0 ? 1 : 0.4;
    if (other.thing === 'blackHole') danger += 3;
    else if (isFall(other)) danger += weight;
    else if (POSTS.has(other.thing)) danger += weight / 2;
  }
  return danger;
}

/** It is far quicker to follow a windmill's arm than to push against it. */
function windmillCost(cell: Cell, way: Point): number {
  let cost = 0;
  for (const hub of cell.near) {
    const [x, y] = [cell.x - hub.x, cell.y - hub.y];
    if (hub.thing === 'windmill' && lengthOf(x, y) < 2 && spinOf(hub) * (x * way.y - y * way.x) < 0)
      cost += 2;
  }
  return cost;
}

export function placeOf({ cells }: Level, cell: Cell, { isSwitched, gateTicks }: Board): number {
  return cell.index + cells.length * ((isSwitched ? SWITCHED : 0) + (gateTicks > 0 ? GATES_OPEN : 0));
}

export const cellOfPlace = (level: Level, place: number): Cell =>
  cellNumbered(level, place % level.cells.length);

/** `caution` is how many cells of detour each unit of danger is worth. Of `board`, only its keys count. */
export function buildGraph(level: Level, board: Board, caution: number): Graph {
  const { cells } = level;
  const settings = cells.some(({ thing }) => thing === 'switch' || thing === 'timer') ? 4 : 1;
  const stepsTo = Array.from({ length: cells.length * settings }, (): Step[] => []);
  const costs = cells.map((cell) =>
    cell.thing === 'wall' ? 0 : 1 + (EXTRA_COSTS[cell.thing] ?? 0) + caution * dangerOf(level, cell),
  );

  for (let setting = 0; setting < settings; setting++) {
    const imagined = { ...board, isSwitched: (setting & SWITCHED) > 0, gateTicks: setting & GATES_OPEN };
    const isBlocked = (cell: Cell): boolean =>
      POSTS.has(cell.thing) || cell.thing === 'slant' || (cell.thing !== 'crate' && isSolid(cell, imagined));

    function landingOf(via: Cell, way: Point): Cell | undefined {
      if (isBlocked(via) || isFall(via)) return undefined;
      if (via.thing === 'portal') return cellNumbered(level, via.partner ?? -1);
      if (via.thing !== 'spring') return via;
      for (let flown = 1; flown < SPRING_CELLS; flown++) {
        if (isSolid(beside(level, via, way, flown), imagined)) return undefined;
      }
      return landingOf(beside(level, via, way, SPRING_CELLS), way);
    }

    /** What it costs to cut the corner between two cells, or nothing if the ball cannot. */
    function cornerCost(cell: Cell, { x, y }: Point): number | undefined {
      const sides = [beside(level, cell, { x, y: 0 }), beside(level, cell, { x: 0, y })];
      if (beside(level, cell, { x, y }).thing === 'spring') return undefined;
      const isOpen = (side: Cell): boolean =>
        isOpenAt(side, imagined, cell.x + x / 2, cell.y + y / 2) && side.thing !== 'curve';
      if (sides.every(isOpen)) return 0;
      return sides.every(isFall) ? 4 + 20 * caution : undefined;
    }

    for (const cell of cells) {
      if (isBlocked(cell) || isFall(cell) || cell.thing === 'goal') continue;
      for (const way of WAYS) {
        const via = beside(level, cell, way);
        const landing = landingOf(via, way);
        const extra = landing && (way.x === 0 || way.y === 0 ? 0 : cornerCost(cell, way));
        if (!landing || extra === undefined) continue;
        const heading = via.thing === 'belt' ? via.heading : via.downhill;
        const help = heading ? heading.x * way.x + heading.y * way.y : 0;
        const uphill = help > 0 ? -0.3 : help * (via.thing === 'belt' ? -2 : -0.6);
        const cost =
          lengthOf(way.x, way.y) * (costs[via.index] ?? 1) + uphill + extra + windmillCost(via, way);
        const flipped = landing.thing === 'switch' ? setting ^ SWITCHED : setting;
        const to =
          landing.index + cells.length * (landing.thing === 'timer' ? flipped | GATES_OPEN : flipped);
        stepsTo[to]?.push({ from: cell.index + cells.length * setting, via, to, cost });
      }
    }
  }
  return { level, stepsTo };
}
