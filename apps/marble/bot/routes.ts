// The cheapest way from every place to the nearest of some targets.
import type { Board } from '../board.ts';
import { type Cell, cellAt, type Level } from '../level.ts';
import { CORNERS, lengthOf, type Point } from '../things.ts';
import { cellOfPlace, dangerOf, type Graph, isOpenAt, isPlain, type Step } from './graph.ts';

/** A straight stretch of a route. */
export interface Leg {
  from: Cell;
  to: Cell;
  /** The direction, one cell long. */
  way: Point;
  length: number;
  /** The place where the next leg starts. */
  end: number;
  /** The worst of the danger along it. */
  danger: number;
}

export interface Routes {
  level: Level;
  /** What is left to go from each place. It is infinite where there is no way. */
  costs: Float64Array;
  steps: (Step | undefined)[];
  /** Filled in as they are asked for. */
  legs: Map<number, Leg>;
}

const LONGEST_LEG = 7;
/** How far a leg keeps from anything that is not on the route. */
const CLEARANCE = 0.45;

/** Dijkstra's search, backwards from the targets. Places wait in buckets, one for each half a cell of cost. */
export function findRoutes({ level, stepsTo }: Graph, targets: readonly Cell[]): Routes {
  const costs = new Float64Array(stepsTo.length).fill(Infinity);
  const steps = new Array<Step | undefined>(stepsTo.length).fill(undefined);
  const buckets: number[][] = [[]];
  for (const { index } of targets) {
    for (let place = index; place < costs.length; place += level.cells.length) {
      costs[place] = 0;
      buckets[0]?.push(place);
    }
  }
  for (let bucket = 0; bucket < buckets.length; bucket++) {
    for (const place of buckets[bucket] ?? []) {
      for (const step of stepsTo[place] ?? []) {
        const cost = (costs[place] ?? 0) + step.cost;
        if (cost >= (costs[step.from] ?? 0)) continue;
        costs[step.from] = cost;
        steps[step.from] = step;
        (buckets[Math.floor(cost * 2)] ??= []).push(step.from);
      }
    }
  }
  return { level, costs, steps, legs: new Map() };
}

/** A leg may stray from its route only onto floor that rolls the same, and where nothing moves. */
function isAlike(cell: Cell, from: Cell): boolean {
  if (cell.thing === 'slant' || cell.thing === 'drop') return true;
  if (cell.thing === 'track' || cell.thing === 'mover') return false;
  return cell.ground === from.ground && cell.heading === from.heading;
}

function isClear(level: Level, board: Board, from: Cell, to: Cell, route: readonly Cell[]): boolean {
  const samples = Math.ceil(4 * lengthOf(to.x - from.x, to.y - from.y));
  for (let sample = 1; sample < samples; sample++) {
    const x = from.x + ((to.x - from.x) * sample) / samples;
    const y = from.y + ((to.y - from.y) * sample) / samples;
    for (const corner of CORNERS) {
      const [cornerX, cornerY] = [x + corner.x * CLEARANCE, y + corner.y * CLEARANCE];
      const cell = cellAt(level, cornerX, cornerY);
      if (route.includes(cell)) continue;
      if (!isOpenAt(cell, board, cornerX, cornerY) || !isAlike(cell, from)) return false;
    }
  }
  return true;
}

/** The longest straight line along the route from this place. There is none at a target. */
export function legFrom(routes: Routes, place: number, board: Board): Leg | undefined {
  const known = routes.legs.get(place);
  let step = routes.steps[place];
  if (known || !step) return known;

  const { level } = routes;
  const from = cellOfPlace(level, place);
  const route = [from, step.via];
  while (route.length <= LONGEST_LEG && isPlain(step.via, board)) {
    const next: Step | undefined = routes.steps[step.to];
    // A route may come straight back, to press the same switch again.
    if (!next || next.via === from || !isClear(level, board, from, next.via, [...route, next.via])) break;
    // A spring throws the ball the way that it came, so the last step onto one must be straight.
    if (next.via.thing === 'spring' && next.via.x !== from.x && next.via.y !== from.y) break;
    route.push(next.via);
    step = next;
  }
  const to = step.via;
  const length = lengthOf(to.x - from.x, to.y - from.y);
  const way = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const danger = Math.max(...route.slice(0, 4).map((cell) => dangerOf(level, cell)));
  const leg = { from, to, way, length, end: step.to, danger };
  routes.legs.set(place, leg);
  return leg;
}
