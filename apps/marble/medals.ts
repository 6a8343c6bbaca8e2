import { TICKS_PER_SECOND } from '../kit/game.ts';
import { startBoard } from './board.ts';
import { buildGraph } from './bot/graph.ts';
import { findRoutes } from './bot/routes.ts';
import type { Level, Medals } from './level.ts';

/** The speeds along the shortest way, in cells a second, that earn medals on a level that sets no times. */
const MEDAL_SPEEDS = [3.8, 2.6, 1.6] as const;
const estimates = new WeakMap<Level, Medals>();

function estimateMedals(level: Level): Medals {
  const graph = buildGraph(level, { ...startBoard(level), keysLeft: 0 }, 0.3);
  const start = level.starts[0]?.index ?? 0;
  const goals = level.cells.filter(({ thing }) => thing === 'goal');
  const cellsTo = (targets: Level['cells']): number => findRoutes(graph, targets).costs[start] ?? Infinity;
  // Each key is reckoned as a trip to the nearest key and back.
  const cells = cellsTo(goals) + (level.keys.length > 0 ? 2 * level.keys.length * cellsTo(level.keys) : 0);
  const seconds = (speed: number): number => Math.ceil(1 + (cells < Infinity ? cells : 100) / speed);
  return [seconds(MEDAL_SPEEDS[0]), seconds(MEDAL_SPEEDS[1]), seconds(MEDAL_SPEEDS[2])];
}

export function medalsOf(level: Level): Medals {
  const medals = level.medals ?? estimates.get(level) ?? estimateMedals(level);
  if (!level.medals) estimates.set(level, medals);
  return medals;
}

/** 0 for gold, 1 for silver and 2 for bronze. A time is judged as it is shown, to a hundredth of a second. */
export function medalFor(medals: Medals, ticks: number): 0 | 1 | 2 | undefined {
  return ([0, 1, 2] as const).find((medal) => Number(formatTime(ticks)) <= medals[medal]);
}

export const formatTime = (ticks: number): string => (ticks / TICKS_PER_SECOND).toFixed(2);
