// The shapes of the part of a level that is in view. They are worked out once, and projected on every frame.
import { beside, type Cell, cellAt, type Level } from '../level.ts';
import { type Point, SIDES, type Thing } from '../things.ts';
import { dash, GROUNDS, some, spotIn, type Theme, THEMES } from './art/themes.ts';
import type { Layer } from './brush.ts';
import { largestRectangle } from './cover.ts';
import { type Path, type Rounding, traceRound } from './outline.ts';
import type { Sliced } from '../../kit/view/slices.ts';

export const BLOCKS = ['door', 'gate', 'redBlock', 'blueBlock'] as const;
export type Block = (typeof BLOCKS)[number];

export interface Scenery {
  theme: Theme;
  /** The middle of the part that it covers, unless it covers the whole level. */
  centre: Point | undefined;
  /** The level's first goal, whether or not it is in view. */
  goal: Cell | undefined;
  slab: Path[];
  /** A rectangle of the slab that has no gap in it. */
  solid: Path;
  floor: Layer[];
  walls: Path[];
  wallPattern: Layer[];
  blocks: Record<Block, Path[]>;
  cellsOf(thing: Thing): readonly Cell[];
}

/** Scenery reaches this many cells beyond the view, so a level that scrolls needs new scenery only now and then. */
export const SPARE_CELLS = 7;
/** A level up to this size is cheaper to draw whole than to work out again as it scrolls. */
const MOST_WHOLE_CELLS = 600;
const NO_SLAB: readonly Thing[] = ['drop', 'crack', 'trapdoor'];
const NONE: readonly Cell[] = [];

/** A patch of floor with a rim of another colour. */
function patch(
  cells: readonly Cell[],
  cuts: readonly Cell[],
  colour: string,
  rim: string,
  rounding: Omit<Rounding, 'grow'>,
): Layer[] {
  const outlines = traceRound(cells, cuts);
  return [
    { colour: rim, paths: outlines({ ...rounding, grow: 0.03 }) },
    { colour, paths: outlines({ ...rounding, grow: -0.05 }) },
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
  return [
    ...patch(cells, cuts, GROUNDS.ice, '#3fb4e0', { radius: 0.24 }),
    { colour: '#eaffff', width: 0.05, paths: glints },
  ];
}

function sandLayers(cells: readonly Cell[], cuts: readonly Cell[]): Layer[] {
  const grains = [5, 6].flatMap((use) => some(cells, use, 0.7).map((cell) => dash(cell, use, 0.1, 0.36)));
  return [
    ...patch(cells, cuts, GROUNDS.sand, '#e8ae3e', { radius: 0.42, hollowRadius: 0.42 }),
    { colour: '#d6972b', width: 0.06, paths: grains },
  ];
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
    for (const cell of slope)
      depths.set(cell, Math.floor((colours.length * (along(cell) - top + 0.5)) / length));
  }
  return colours.map((colour, depth) => ({
    colour,
    paths: traceRound(cells.filter((cell) => depths.get(cell) === depth))({ grow: 0.01, radius: 0 }),
  }));
}

/** The outlines of the board and of its walls, which a level's small picture needs too. */
export function shapesOf(
  cells: readonly Cell[],
): Record<'slab' | 'walls', (rounding: Rounding) => Path[]> & { edges: Cell[] } {
  // A slant at the board's edge counts as a drop, and fills half of its cell.
  const edges = cells.filter(({ thing, heading }) => thing === 'drop' && heading);
  const cuts = [...cells.filter(({ thing }) => thing === 'curve' || thing === 'slant'), ...edges];
  return {
    edges,
    slab: traceRound(
      cells.filter(({ thing }) => !NO_SLAB.includes(thing)),
      edges,
    ),
    walls: traceRound(
      cells.filter(({ thing }) => thing === 'wall'),
      cuts,
    ),
  };
}

/** True if walls stand all along an outline of the slab, and so would hide its lip. */
function isWalledIn(level: Level, outline: Path): boolean {
  for (let at = 0; at < outline.length; at += 2) {
    const [x = 0, y = 0] = outline.slice(at, at + 2);
    const [toX = 0, toY = 0] = at + 2 < outline.length ? outline.slice(at + 2, at + 4) : outline;
    const length = Math.hypot(toX - x, toY - y);
    const [wayX, wayY] = [(toX - x) / length, (toY - y) / length];
    // The slab lies to the right of its outline.
    for (let along = Math.min(0.3, length / 2); along < length; along += 0.7) {
      const { thing, heading } = cellAt(level, x + wayX * along - wayY * 0.1, y + wayY * along + wayX * 0.1);
      // A drop with a heading is a cut corner, and the wall is cut with it.
      if (thing !== 'wall' && !(thing === 'drop' && heading)) return false;
    }
  }
  return true;
}

const isDrawn = ({ paths }: Layer): boolean => paths.length > 0;

function cellsRound(level: Level, centre: Point, reach: Point): Cell[] {
  const span = (middle: number, half: number, size: number): [number, number] => [
    Math.max(0, Math.floor(middle - half - SPARE_CELLS)),
    Math.min(size, Math.ceil(middle + half + SPARE_CELLS)),
  ];
  const [left, right] = span(centre.x, reach.x, level.width);
  const [top, bottom] = span(centre.y, reach.y, level.height);
  const cells: Cell[] = [];
  for (let row = top; row < bottom; row++)
    cells.push(...level.cells.slice(row * level.width + left, row * level.width + right));
  return cells;
}

export function* buildScenery(level: Level, centre: Point, reach: Point): Sliced<Scenery> {
  const theme = THEMES[level.world];
  const isWhole = level.cells.length <= MOST_WHOLE_CELLS;
  const cells = isWhole ? level.cells : cellsRound(level, centre, reach);
  const byThing = new Map<Thing, Cell[]>();
  for (const cell of cells) {
    if (!byThing.get(cell.thing)?.push(cell)) byThing.set(cell.thing, [cell]);
  }
  const cellsOf = (thing: Thing): readonly Cell[] => byThing.get(thing) ?? NONE;
  const open = cells.filter(({ thing }) => thing !== 'wall' && !NO_SLAB.includes(thing));
  const grounds = (ground: Cell['ground']): Cell[] => open.filter((cell) => cell.ground === ground);
  yield;
  const { slab, walls, edges } = shapesOf(cells);
  yield;
  const floor = theme.floorPattern(
    grounds('floor').filter(({ thing, downhill }) => !downhill && thing !== 'belt'),
  );
  yield;
  floor.push(
    ...slopeLayers(
      level,
      open.filter(({ downhill }) => downhill),
      theme.slope,
    ),
  );
  yield;
  floor.push(...sandLayers(grounds('sand'), edges), ...iceLayers(grounds('ice'), edges));
  yield;
  for (const way of 'LRUD') {
    const belt = cellsOf('belt').filter(({ character }) => character === way);
    floor.push(...patch(belt, NONE, GROUNDS.belt, '#3d2018', { radius: 0.2 }));
  }
  const tracks = level.movers
    .filter(({ isCrab }) => !isCrab)
    .map(({ from, to }) => [from.x, from.y, to.x, to.y]);
  const lips = slab({ grow: 0, radius: 0.24 })
    .filter((path) => !isWalledIn(level, path))
    .map((path) => [...path, ...path.slice(0, 2)]);
  floor.push(
    { colour: 'rgb(22 13 46 / 0.4)', width: 0.16, paths: tracks },
    { colour: theme.lip, width: 0.1, paths: lips },
  );
  yield;
  const wallPattern = [
    { colour: theme.wallInlay, paths: walls({ grow: -0.13, radius: 0.16 }) },
    ...theme.wallPattern(cellsOf('wall')),
  ];
  yield;
  const solid = largestRectangle(cells.filter(({ thing }) => !NO_SLAB.includes(thing)));
  yield;
  const blockOutlines = (block: Block): Path[] => traceRound(cellsOf(block))({ grow: -0.03, radius: 0.14 });

  return {
    theme,
    centre: isWhole ? undefined : { ...centre },
    goal: level.cells.find(({ thing }) => thing === 'goal'),
    slab: slab({ grow: 0.08, radius: 0.24 }),
    solid,
    floor: floor.filter(isDrawn),
    walls: walls({ grow: 0, radius: 0.24 }),
    wallPattern: wallPattern.filter(isDrawn),
    blocks: Object.fromEntries(BLOCKS.map((block) => [block, blockOutlines(block)])) as Scenery['blocks'],
    cellsOf,
  };
}
