// The shapes of the part of a level that is in view. They are worked out once, and projected on every frame.
import { beside, type Cell, type Level } from '../level.ts';
import { type Point, SIDES, type Thing } from '../things.ts';
import { dash, some, spotIn, type Theme, THEMES } from './art/themes.ts';
import type { Layer } from './brush.ts';
import { outlinesOf, type Path, rectangle, type Rounding } from './outline.ts';

export const BLOCKS = ['door', 'gate', 'redBlock', 'blueBlock'] as const;
export type Block = (typeof BLOCKS)[number];

export interface Scenery {
  theme: Theme;
  /** The middle of the part that it covers, unless it covers the whole level. */
  centre: Point | undefined;
  slab: Path[];
  floor: Layer[];
  walls: Path[];
  wallPattern: Layer[];
  blocks: Record<Block, Path[]>;
  cellsOf(thing: Thing): readonly Cell[];
}

/** Scenery reaches this many cells beyond the view, so a level that scrolls needs new scenery only now and then. */
export const SPARE_CELLS = 5;
/** A level up to this size is cheaper to draw whole than to work out again as it scrolls. */
const MOST_WHOLE_CELLS = 600;
const NO_SLAB: readonly Thing[] = ['drop', 'crack', 'trapdoor'];
const NONE: readonly Cell[] = [];

/** A patch of floor with a rim of another colour. */
function patch(cells: readonly Cell[], colour: string, rim: string, rounding: Omit<Rounding, 'grow'>): Layer[] {
  return [
    { colour: rim, paths: outlinesOf(cells, { ...rounding, grow: 0.03 }) },
    { colour, paths: outlinesOf(cells, { ...rounding, grow: -0.05 }) },
  ];
}

function iceLayers(cells: readonly Cell[], cuts: readonly Cell[]): Layer[] {
  const glints = some(cells, 4, 0.3).flatMap((cell) => {
    const [x, y] = spotIn(cell, 4, 0.14);
    return [
      [x - 0.2, y + 0.16, x + 0.12, y - 0.16],
      [x + 0.04, y + 0.13, x + 0.19, y - 0.02],
    ];
  });
  return [...patch(cells, '#8fe6f7', '#55c3e8', { radius: 0.24, cuts }), { colour: '#eaffff', width: 0.05, paths: glints }];
}

function sandLayers(cells: readonly Cell[], cuts: readonly Cell[]): Layer[] {
  const grains = [5, 6].flatMap((use) => some(cells, use, 0.7).map((cell) => dash(cell, use, 0.05, 0.36)));
  return [...patch(cells, '#ffd66b', '#e8ae3e', { radius: 0.42, hollowRadius: 0.42, cuts }), { colour: '#d6972b', width: 0.07, paths: grains }];
}

/** A slope darkens in bands from its top to its foot. */
function slopeLayers(level: Level, cells: readonly Cell[], colours: readonly string[]): Layer[] {
  const depths = new Map<Cell, number>();
  const inView = new Set(cells);
  for (const first of cells) {
    const way = first.downhill;
    if (!way || depths.has(first)) continue;
    const slope = new Set([first]);
    for (const cell of slope) {
      for (const side of SIDES) {
        const next = beside(level, cell, side);
        if (next.downhill === way && inView.has(next)) slope.add(next);
      }
    }
    const along = ({ x, y }: Cell): number => x * way.x + y * way.y;
    const places = [...slope].map(along);
    const [top, length] = [Math.min(...places), Math.max(...places) - Math.min(...places) + 1];
    for (const cell of slope) depths.set(cell, Math.floor((colours.length * (along(cell) - top + 0.5)) / length));
  }
  return colours.map((colour, depth) => ({
    colour,
    paths: cells
      .filter((cell) => depths.get(cell) === depth)
      .map(({ x, y }) => rectangle(x - 0.5, y - 0.5, 1, 1)),
  }));
}

export function buildScenery(level: Level, centre: Point, reach: Point): Scenery {
  const theme = THEMES[level.world];
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - centre.x) <= reach.x + SPARE_CELLS && Math.abs(y - centre.y) <= reach.y + SPARE_CELLS;
  const isWhole = level.cells.length <= MOST_WHOLE_CELLS;
  const cells = isWhole ? level.cells : level.cells.filter(isNear);
  const byThing = new Map<Thing, Cell[]>();
  for (const cell of cells) {
    if (!byThing.get(cell.thing)?.push(cell)) byThing.set(cell.thing, [cell]);
  }
  const cellsOf = (thing: Thing): readonly Cell[] => byThing.get(thing) ?? NONE;

  const slab = cells.filter(({ thing }) => !NO_SLAB.includes(thing));
  const open = slab.filter(({ thing }) => thing !== 'wall');
  const grounds = (ground: Cell['ground']): Cell[] => open.filter((cell) => cell.ground === ground);
  const belts = [...'LRUD'].map((way) => cellsOf('belt').filter(({ character }) => character === way));
  const tracks = level.movers.filter(({ isCrab }) => !isCrab).map(({ from, to }) => [from.x, from.y, to.x, to.y]);
  // A slant at the board's edge counts as a drop, and fills half of its cell.
  const edges = cellsOf('drop').filter(({ heading }) => heading);
  const cuts = [...cellsOf('curve'), ...cellsOf('slant'), ...edges];
  const wallOutlines = (grow: number, radius: number): Path[] =>
    outlinesOf(cellsOf('wall'), { grow, radius, cuts });
  const blockOutlines = (block: Block): Path[] => outlinesOf(cellsOf(block), { grow: -0.03, radius: 0.14 });
  const slabOutlines = (grow: number): Path[] => outlinesOf(slab, { grow, radius: 0.24, cuts: edges });
  const isDrawn = ({ paths }: Layer): boolean => paths.length > 0;

  return {
    theme,
    centre: isWhole ? undefined : { ...centre },
    slab: slabOutlines(0.08),
    floor: [
      ...theme.floorPattern(grounds('floor').filter(({ thing, downhill }) => !downhill && thing !== 'belt')),
      ...slopeLayers(level, open.filter(({ downhill }) => downhill), theme.slope),
      ...sandLayers(grounds('sand'), edges),
      ...iceLayers(grounds('ice'), edges),
      ...belts.flatMap((belt) => patch(belt, '#6b4030', '#3d2018', { radius: 0.2 })),
      { colour: 'rgb(22 13 46 / 0.35)', width: 0.16, paths: tracks },
      { colour: theme.lip, width: 0.1, paths: slabOutlines(0).map((path) => [...path, ...path.slice(0, 2)]) },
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
