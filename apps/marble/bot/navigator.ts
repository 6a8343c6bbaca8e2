import type { Ball, Board } from '../board.ts';
import { beside, type Cell, cellAt, type Level } from '../level.ts';
import { CORNERS } from '../things.ts';
import { OVERHANG } from '../triggers.ts';
import { buildGraph, type Graph, isFall, placeOf } from './graph.ts';
import { findRoutes, type Routes } from './routes.ts';

/** Where a ball is, and the way on from there. */
export interface Bearing {
  routes: Routes;
  place: number;
  /** The cost of the rest of the way, with a large sum added for each thing that is still to be fetched. */
  toGo: number;
}

/** Gives nothing if there is no way on from where the ball is. */
export type Navigator = (board: Board, ball: Ball) => Bearing | undefined;

const ERRAND_COST = 1000;

/** The cell under the ball, or the one whose edge it is hanging over. */
function cellUnder(level: Level, { x, y }: Ball): Cell {
  const cell = cellAt(level, x, y);
  if (cell.heading && (cell.thing === 'slant' || cell.thing === 'drop')) {
    // Half a cell is no place on a route, so the nearer of the two whole cells beside it stands in.
    const step = cell.thing === 'slant' ? -1 : 1;
    const isAcross = (x - cell.x) * cell.heading.x * step > (y - cell.y) * cell.heading.y * step;
    return beside(level, cell, isAcross ? { x: cell.heading.x, y: 0 } : { x: 0, y: cell.heading.y }, step);
  }
  if (!isFall(cell)) return cell;
  const around = CORNERS.map((way) => cellAt(level, x + way.x * 2 * OVERHANG, y + way.y * 2 * OVERHANG));
  return around.find((other) => !isFall(other)) ?? cell;
}

/** Leads to the nearest of the keys and the `wanted` gems while any can be reached, and then to a goal. */
export function createNavigator(level: Level, wanted: readonly Cell[], caution: number): Navigator {
  const errands = [...level.keys, ...wanted];
  const goals = level.cells.filter(({ thing }) => thing === 'goal');
  const graphs = new Map<boolean, Graph>();
  const known = new Map<string, Routes>();
  const choices = new WeakMap<Board['gone'], { routes: Routes; errands: number }[]>();

  function routesTo(targets: readonly Cell[], board: Board): Routes {
    const isLocked = board.keysLeft > 0;
    const graph = graphs.get(isLocked) ?? buildGraph(level, board, caution);
    graphs.set(isLocked, graph);
    const key = [isLocked, ...targets.map(({ index }) => index)].join();
    const routes = known.get(key) ?? findRoutes(graph, targets);
    known.set(key, routes);
    return routes;
  }

  return (board, ball) => {
    let choice = choices.get(board.gone);
    if (!choice) {
      const left = errands.filter(({ index }) => !board.gone.includes(index));
      choice = (left.length > 0 ? [left, goals] : [goals]).map((targets) => ({
        routes: routesTo(targets, board),
        errands: left.length + (targets === goals && left.length > 0 ? 1 : 0),
      }));
      choices.set(board.gone, choice);
    }
    const cell = cellUnder(level, ball);
    if (cell.index < 0) return undefined;
    const place = placeOf(level, cell, board);
    for (const { routes, errands } of choice) {
      const cost = routes.costs[place] ?? Infinity;
      if (cost < Infinity) return { routes, place, toGo: cost + errands * ERRAND_COST };
    }
    return undefined;
  };
}
