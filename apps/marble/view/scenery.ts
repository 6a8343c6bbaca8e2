// The shapes of the part of a level that is in view. They are worked out once, and projected on every frame.
import { beside, type Cell, type Level } from '../level.ts';
import type { Point, Thing } from '../things.ts';
import { dash, some, spotIn, type Theme, THEMES } from './art/themes.ts';
import type { Layer } from './brush.ts';
import { outlinesOf, type Path, rectangle } from './outline.ts';

export const BLOCKS = ['door', 'gate', 'redBlock', 'blueBlock'] as const;
export type Block = (typeof BLOCKS)[number];

export interface Scenery {
  theme: Theme;
  /** The middle of the part that it covers. */
  centre: Point;
  slab: Path[];
  floor: Layer[];
  walls: Path[];
  wallPattern: Layer[];
  blocks: Record<Block, Path[]>;
  cellsOf(thing: Thing): readonly Cell[];
}

/** Scenery reaches this many cells beyond the view, so a level that scrolls needs new scenery only now and then. */
export const SPARE_CELLS = 5;
const NO_SLAB: readonly Thing[] = ['drop', 'crack', 'trapdoor'];
const NONE: readonly Cell[] = [];

/** A patch of floor with a rim of another colour. */
function patch(cells: readonly Cell[], colour: string, rim: string): Layer[] {
  return [
    { colour: rim, paths: outlinesOf(cells, { grow: 0.03, radius: 0.2 }) },
    { colour, paths: outlinesOf(cells, { grow: -0.05, radius: 0.2 }) },
  ];
}

function iceLayers(cells: readonly Cell[]): Layer[] {
  const glints = some(cells, 4, 0.3).flatMap((cell) => {
    const [x, y] = spotIn(cell, 4, 0.14);
    return [
      [x - 0.2, y + 0.16, x + 0.12, y - 0.16],
      [x + 0.04, y + 0.13, x + 0.19, y - 0.02],
    ];
  });
  return [...patch(cells, '#8fe6f7', '#55c3e8'), { colour: '#eaffff', width: 0.05, paths: glints }];
}

function sandLayers(cells: readonly Cell[]): Layer[] {
  const grains = [5, 6].flatMap((use) => some(cells, use, 0.7).map((cell) => dash(cell, use, 0.05, 0.36)));
  return [...patch(cells, '#ffd66b', '#e8ae3e'), { colour: '#d6972b', width: 0.07, paths: grains }];
}

/** A slope darkens in bands from its top to its foot. */
function slopeLayers(level: Level, cells: readonly Cell[], colours: readonly string[]): Layer[] {
  function depthOf(cell: Cell): number {
    const run = (step: number): number => {
      let count = 0;
      while (cell.heading && beside(level, cell, cell.heading, step * (count + 1)).heading === cell.heading)
        count++;
      return count;
    };
    return Math.floor((colours.length * (run(-1) + 0.5)) / (run(-1) + 1 + run(1)));
  }
  return colours.map((colour, depth) => ({
    colour,
    paths: cells
      .filter((cell) => depthOf(cell) === depth)
      .map(({ x, y }) => rectangle(x - 0.5, y - 0.5, 1, 1)),
  }));
}

export function buildScenery(level: Level, centre: Point, reach: Point): Scenery {
  const theme = THEMES[level.world];
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - centre.x) <= reach.x + SPARE_CELLS && Math.abs(y - centre.y) <= reach.y + SPARE_CELLS;
  const cells = level.cells.filter(isNear);
  const byThing = new Map<Thing, Cell[]>();
  for (const cell of cells) {
    if (!byThing.get(cell.thing)?.push(cell)) byThing.set(cell.thing, [cell]);
  }
  const cellsOf = (thing: Thing): readonly Cell[] => byThing.get(thing) ?? NONE;

  const slab = cells.filter(({ thing }) => !NO_SLAB.includes(thing));
  const open = slab.filter(({ thing }) => thing !== 'wall');
  const grounds = (ground: Cell['ground']): Cell[] => open.filter((cell) => cell.ground === ground);
  const belts = [...'LRUD'].map((way) => cellsOf('belt').filter(({ character }) => character === way));
  const tracks = level.movers.map(({ from, to }) => [from.x, from.y, to.x, to.y]);
  const wallOutlines = (grow: number, radius: number): Path[] =>
    outlinesOf(cellsOf('wall'), { grow, radius, curves: cellsOf('curve') });
  const blockOutlines = (block: Block): Path[] => outlinesOf(cellsOf(block), { grow: -0.03, radius: 0.14 });
  const isDrawn = ({ paths }: Layer): boolean => paths.length > 0;

  return {
    theme,
    centre: { ...centre },
    slab: outlinesOf(slab, { grow: 0.08, radius: 0.24 }),
    floor: [
      ...theme.floorPattern(grounds('floor').filter(({ thing }) => thing !== 'slope' && thing !== 'belt')),
      ...slopeLayers(level, cellsOf('slope'), theme.slope),
      ...sandLayers(grounds('sand')),
      ...iceLayers(grounds('ice')),
      ...belts.flatMap((belt) => patch(belt, '#54467e', '#261850')),
      { colour: 'rgb(22 13 46 / 0.35)', width: 0.16, paths: tracks },
    ].filter(isDrawn),
    walls: wallOutlines(0, 0.24),
    wallPattern: [
      { colour: theme.wallInlay, paths: wallOutlines(-0.14, 0.16) },
      ...theme.wallPattern(cellsOf('wall')),
    ].filter(isDrawn),
    blocks: Object.fromEntries(BLOCKS.map((block) => [block, blockOutlines(block)])) as Scenery['blocks'],
    cellsOf,
  };
}
