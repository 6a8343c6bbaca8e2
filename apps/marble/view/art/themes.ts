// What each world's floors and walls are made of.
import type { Cell } from '../../level.ts';
import type { World } from '../../things.ts';
import type { Layer } from '../brush.ts';
import { type Path, rectangle, tile } from '../outline.ts';

export interface Theme {
  floor: string;
  /** The side of the board, below the floor. */
  edge: string;
  /** A line along the floor's edge, which warns of a drop. */
  lip: string;
  wallTop: string;
  wallSide: string;
  /** The middle of a wall's top, which leaves a rim of `wallTop` round it. */
  wallInlay: string;
  /** The inside of a hole, and the ring round it. */
  pit: string;
  rim: string;
  /** From the top of a slope to its foot. */
  slope: readonly string[];
  /** The cells that crack: thin ice, biscuit or loose stone. */
  cracks: { whole: string; cracking: string; line: string };
  floorPattern(cells: readonly Cell[]): Layer[];
  wallPattern(cells: readonly Cell[]): Layer[];
}

/** A number from 0 to 1 that is always the same for this cell and this `use`. */
export function chance({ x, y }: Cell, use: number): number {
  let mixed = Math.imul(x * 2, 7919) ^ Math.imul(y * 2, 104_729) ^ Math.imul(use, 1_299_709);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return (mixed >>> 8) / 0x100_0000;
}

/** A spot in the cell, up to `spread` from its middle. */
export function spotIn(cell: Cell, use: number, spread: number): [x: number, y: number] {
  return [cell.x + (2 * chance(cell, use) - 1) * spread, cell.y + (2 * chance(cell, use + 50) - 1) * spread];
}

export const some = (cells: readonly Cell[], use: number, share: number): Cell[] =>
  cells.filter((cell) => chance(cell, use + 100) < share);

/** A short line at a random spot. It lies along the rows unless it is `askew`. */
export function dash(cell: Cell, use: number, length: number, spread: number, askew = false): Path {
  const [x, y] = spotIn(cell, use, spread);
  const angle = askew ? chance(cell, use + 200) * Math.PI : 0;
  const [across, down] = [(Math.cos(angle) * length) / 2, (Math.sin(angle) * length) / 2];
  return [x - across, y - down, x + across, y + down];
}

const square = ({ x, y }: Cell): Path => rectangle(x - 0.5, y - 0.5, 1, 1);
const blackSquares = (cells: readonly Cell[]): Cell[] => cells.filter(({ x, y }) => (x + y) % 2 === 0);

/** Joins the cells of each row into as few strips as it can. */
function strips(cells: readonly Cell[]): Path[] {
  const runs: { first: Cell; length: number }[] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run?.first.y === cell.y && run.first.x + run.length === cell.x) run.length++;
    else runs.push({ first: cell, length: 1 });
  }
  return runs.map(({ first, length }) => rectangle(first.x - 0.5, first.y - 0.5, length, 1));
}

/** The mortar of a wall of bricks: two courses to a cell, with their joints staggered. */
function mortar(cells: readonly Cell[]): Path[] {
  const courses = strips(cells).map(([left = 0, top = 0, right = 0]) => [
    left + 0.13,
    top + 0.5,
    right - 0.13,
    top + 0.5,
  ]);
  const places = new Set(cells.map(({ x, y }) => y * 1000 + x));
  const joints = cells.flatMap(({ x, y }) => {
    const [hasAbove, hasBelow] = [places.has((y - 1) * 1000 + x), places.has((y + 1) * 1000 + x)];
    const own = [
      [x - 0.2, y - (hasAbove ? 0.5 : 0.37), x - 0.2, y],
      [x + 0.2, y, x + 0.2, y + (hasBelow ? 0.5 : 0.37)],
    ];
    if (!hasBelow) return own;
    const reach = (side: number): number =>
      side * (places.has(y * 1000 + x + side) && places.has((y + 1) * 1000 + x + side) ? 0.5 : 0.37);
    return [...own, [x + reach(-1), y + 0.5, x + reach(1), y + 0.5]];
  });
  return [...courses, ...joints];
}

/** Painted building blocks are let into a wooden wall, each with a white shape on it. */
function toyBlocks(cells: readonly Cell[]): Layer[] {
  const painted = cells.filter(({ x, y }) => (x + y) % 3 === 0);
  const marks = painted.map((cell) => {
    const { x, y } = cell;
    const kind = Math.floor(3 * chance(cell, 4));
    if (kind === 0) return [x, y - 0.17, x + 0.18, y + 0.14, x - 0.18, y + 0.14];
    return kind === 1 ? tile(cell, 0.16, 0.094) : [x, y - 0.19, x + 0.19, y, x, y + 0.19, x - 0.19, y];
  });
  return [
    ...TOY_PAINTS.map((colour, index) => ({
      colour,
      paths: painted
        .filter(({ x, y }) => ((x + y) / 3) % TOY_PAINTS.length === index)
        .map((cell) => tile(cell, 0.33, 0.06)),
    })),
    { colour: '#fff4dc', paths: marks },
  ];
}

export const GROUNDS = { ice: '#8fe6f7', sand: '#ffd66b', belt: '#7a4a36' };
const TOY_PAINTS = ['#3fa2e8', '#f0c030', '#e8554d', '#3fb97a'];
const SPRINKLES = ['#fff4dc', '#ffe14d', '#5ee6ff'];

export const THEMES: Record<World, Theme> = {
  workshop: {
    floor: '#fbdca0',
    edge: '#a8622d',
    lip: '#fff3d0',
    wallTop: '#e9a057',
    wallSide: '#8a4319',
    wallInlay: '#c9772f',
    pit: '#8a4a22',
    rim: '#d9a55f',
    slope: ['#fff0c8', '#f6d08c', '#e5b46a', '#d09a50'],
    cracks: { whole: '#e0b878', cracking: '#b5762c', line: '#6b3a14' },
    floorPattern: (cells) => [
      { colour: '#f5cf8b', paths: strips(cells.filter(({ y }) => y % 2 > 1)) },
      {
        colour: '#e3b46c',
        width: 0.035,
        paths: [
          ...cells.filter(({ x, y }) => (x + 2 * y) % 5 === 0.5).map(({ x, y }) => [x, y - 0.5, x, y + 0.5]),
          ...some(cells, 1, 0.3).map((cell) => dash(cell, 1, 0.45, 0.27)),
        ],
      },
    ],
    wallPattern: (cells) => [
      { colour: '#a85a22', width: 0.04, paths: some(cells, 2, 0.7).map((cell) => dash(cell, 2, 0.4, 0.15)) },
      ...toyBlocks(cells),
    ],
  },
  beach: {
    floor: '#c3cdf7',
    edge: '#7fb2e8',
    lip: 'white',
    wallTop: '#bdeaff',
    wallSide: '#2b63b8',
    wallInlay: '#ffffff',
    pit: '#2a7fd0',
    rim: '#d5e4ff',
    slope: ['#f4f2ff', '#d9d3fa', '#bfb6f0', '#a59be4'],
    cracks: { whole: '#cdf3ff', cracking: '#79bfee', line: '#2c6fb8' },
    floorPattern: (cells) => [{ colour: '#b3bff2', paths: blackSquares(cells).map(square) }],
    wallPattern: (cells) => [{ colour: '#bdeaff', width: 0.05, paths: mortar(cells) }],
  },
  candy: {
    floor: '#fff3d6',
    edge: '#d99a55',
    lip: '#ffb3d6',
    wallTop: '#ffb3d6',
    wallSide: '#7a3b2b',
    wallInlay: '#ff74b4',
    pit: '#7a3b2b',
    rim: '#ffb3d6',
    slope: ['#fff3f8', '#ffdcec', '#ffc2de', '#f5a5cb'],
    cracks: { whole: '#f2c078', cracking: '#c98540', line: '#7a3b2b' },
    floorPattern: (cells) => [{ colour: '#c4f2d8', paths: blackSquares(cells).map(square) }],
    wallPattern: (cells) =>
      SPRINKLES.map((colour, use) => ({
        colour,
        width: 0.08,
        paths: some(cells, use, 0.5).map((cell) => dash(cell, use, 0.23, 0.2, true)),
      })),
  },
  castle: {
    floor: '#cdb9a4',
    edge: '#4a3550',
    lip: '#ffb98a',
    wallTop: '#a196c4',
    wallSide: '#3c3159',
    wallInlay: '#7a6ea6',
    pit: '#e2521f',
    rim: '#9a8d92',
    slope: ['#e9e0d8', '#d2c6c0', '#b8aaa9', '#9d8f92'],
    cracks: { whole: '#b9a79c', cracking: '#ffb13d', line: '#4a2530' },
    floorPattern: (cells) => [
      {
        colour: '#e3d3bd',
        paths: blackSquares(cells).map((cell) => tile(cell, 0.46, 0.06 + 0.1 * chance(cell, 1))),
      },
      {
        colour: '#a8927f',
        width: 0.035,
        paths: some(cells, 2, 0.2).map((cell) => dash(cell, 2, 0.25, 0.25, true)),
      },
    ],
    wallPattern: (cells) => [{ colour: '#51467d', width: 0.05, paths: mortar(cells) }],
  },
  space: {
    floor: '#7a78dc',
    edge: '#3a3494',
    lip: '#5ff2ff',
    wallTop: '#5ff2ff',
    wallSide: '#1f7fb0',
    wallInlay: '#2c2a80',
    pit: '#2a2470',
    rim: '#d5d2ff',
    slope: ['#a9a8f5', '#8f8ae8', '#7772d4', '#5f5abe'],
    cracks: { whole: '#b9b4ff', cracking: '#ff74b4', line: '#2a2470' },
    floorPattern: (cells) => [
      { colour: '#8c8be8', paths: blackSquares(cells).map((cell) => tile(cell, 0.46, 0.12)) },
    ],
    wallPattern: (cells) =>
      ['#ffc933', '#ff74b4', '#45e0a0'].map((colour, use) => ({
        colour,
        paths: cells
          .filter((cell) => Math.floor(chance(cell, 1) * 8) === use)
          .flatMap(({ x, y }) => [-0.19, 0.04].map((left) => rectangle(x + left, y - 0.07, 0.15, 0.14))),
      })),
  },
};
