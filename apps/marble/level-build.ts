// Works out what a level's cells mean for each other, and refuses what cannot work.
import { LevelError, type Problem } from './level-error.ts';
import { beside, type Cell, cellAt, type Grid, type Header, type Level, type Mover } from './level.ts';
import { CORNERS, type Ground, HEADINGS, type Point, SIDES, type Thing, THINGS } from './things.ts';

export interface Row {
  /** Its line in the file, counted from 1. */
  line: number;
  text: string;
}

/** A bot works out its way afresh after each key. */
const MAX_KEYS = 50;
/** How many cells away each round thing can touch or pull the ball. */
const REACH: Partial<Record<Thing, number>> = {
  hole: 1,
  goal: 1,
  gem: 1,
  bigGem: 1,
  key: 1,
  clock: 1,
  bumper: 1,
  windmill: 2,
  magnet: 3,
  repeller: 3,
  blackHole: 3,
};
/** These lie on ice, sand or a slope if that is what is round them. */
const TAKES_GROUND = new Set('*$+OKB()/\\XGC-|');

function groundOf(grid: Grid, cell: Cell): Ground {
  if (cell.thing === 'ice' || cell.thing === 'sand') return cell.thing;
  if (!TAKES_GROUND.has(cell.character)) return 'floor';
  const count = (thing: Thing): number =>
    SIDES.filter((way) => beside(grid, cell, way).thing === thing).length;
  const most = count('ice') >= count('sand') ? 'ice' : 'sand';
  return count(most) > count('floor') ? most : 'floor';
}

function downhillOf(grid: Grid, cell: Cell): Point | undefined {
  if (cell.thing === 'slope') return cell.heading;
  if (!TAKES_GROUND.has(cell.character) || cell.ground !== 'floor') return undefined;
  const sides = SIDES.map((way) => beside(grid, cell, way));
  const count = (character: string): number => sides.filter((side) => side.character === character).length;
  const most = [...'<>^V'].find((slope) => count(slope) >= 2 && count(slope) > count('.'));
  return most ? HEADINGS[most] : undefined;
}

/** The cells of the box between two points, grown by `margin` cells all round. */
function cellsAround(grid: Grid, { from, to }: Pick<Mover, 'from' | 'to'>, margin: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = from.y - margin; y <= to.y + margin; y++) {
    for (let x = from.x - margin; x <= to.x + margin; x++) cells.push(cellAt(grid, x, y));
  }
  return cells.filter(({ index }) => index >= 0);
}

function moverAt(grid: Grid, cell: Cell): Mover | undefined {
  for (const [track, way] of [
    ['-', { x: 1, y: 0 }],
    ['|', { x: 0, y: 1 }],
  ] as const) {
    let [back, ahead] = [0, 0];
    while (beside(grid, cell, way, -back - 1).character === track) back++;
    while (beside(grid, cell, way, ahead + 1).character === track) ahead++;
    if (back + ahead === 0) continue;
    const [from, to] = [beside(grid, cell, way, -back), beside(grid, cell, way, ahead)];
    return { isCrab: cell.thing === 'crab', from, to, start: back / (back + ahead) };
  }
  return undefined;
}

const isWall = ({ thing }: Cell): boolean => thing === 'wall';
const isBoard = ({ character }: Cell): boolean => !' /\\'.includes(character);

/** The one corner of a cell that has such cells on both of its sides. */
function cornerBetween(grid: Grid, cell: Cell, isSuch: (side: Cell) => boolean): Point | undefined {
  const corners = CORNERS.filter(
    ({ x, y }) => isSuch(beside(grid, cell, { x, y: 0 })) && isSuch(beside(grid, cell, { x: 0, y })),
  );
  return corners.length === 1 ? corners[0] : undefined;
}

/** A slant fills a corner between two walls, or between two floors. At the board's edge, the rest is a drop. */
function fitSlant(grid: Grid, cell: Cell): boolean {
  const wallCorner = cornerBetween(grid, cell, isWall);
  cell.heading = wallCorner ?? cornerBetween(grid, cell, isBoard);
  if (wallCorner) for (const other of cellsAround(grid, { from: cell, to: cell }, 1)) other.slants.push(cell);
  if (SIDES.filter((way) => isBoard(beside(grid, cell, way))).length === 2) cell.thing = 'drop';
  return cell.heading !== undefined;
}

export function buildLevel(header: Header, rows: readonly Row[]): Level {
  const indent = Math.min(...rows.filter(({ text }) => text).map(({ text }) => text.search(/\S/)));
  const width = Math.max(...rows.map(({ text }) => text.length)) - indent;
  const cells = rows.flatMap(({ text }, row) =>
    [...text.slice(indent).padEnd(width)].map((character, column): Cell => ({
      x: column + 0.5,
      y: row + 0.5,
      index: row * width + column,
      character,
      thing: THINGS[character as keyof typeof THINGS],
      ground: 'floor',
      heading: HEADINGS[character],
      downhill: undefined,
      partner: undefined,
      near: [],
      movers: [],
      slants: [],
    })),
  );
  const grid = { width, height: rows.length, cells };
  const all = (...characters: string[]): Cell[] =>
    cells.filter((cell) => characters.includes(cell.character));

  /** With no cell to blame, it names the first row. The detail is the cell's column unless one is given. */
  function refuse(cell: Cell | undefined, problem: Problem, detail?: string): never {
    const line = rows[Math.floor(cell?.y ?? 0)]?.line ?? 1;
    throw new LevelError(line, problem, detail ?? indent + Math.ceil(cell?.x ?? 0));
  }

  if (all('S').length === 0) refuse(undefined, 'noStart');
  if (all('G').length === 0) refuse(undefined, 'noGoal');
  for (const ball of 'SW') if (all(ball).length > 1) refuse(all(ball)[1], 'twice', ball);
  if (all('K').length > MAX_KEYS) refuse(all('K')[MAX_KEYS], 'tooManyKeys', `${MAX_KEYS}`);
  for (const [barrier, opener] of [
    ['=', 'K'],
    ['H', 'T'],
  ] as const) {
    if (all(barrier).length > 0 && all(opener).length === 0) refuse(all(barrier)[0], 'needs', opener);
  }
  for (const letter of 'PQ') {
    const [first, second, third] = all(letter);
    if (!first) continue;
    if (!second || third) refuse(third ?? first, 'portal', letter);
    [first.partner, second.partner] = [second.index, first.index];
  }

  const movers = all('M', 'C').map((cell) => moverAt(grid, cell) ?? refuse(cell, 'track'));
  for (const mover of movers) for (const cell of cellsAround(grid, mover, 1)) cell.movers.push(mover);

  for (const cell of cells) {
    cell.ground = groundOf(grid, cell);
    cell.downhill = downhillOf(grid, cell);
    const reach = REACH[cell.thing];
    if (reach) for (const other of cellsAround(grid, { from: cell, to: cell }, reach)) other.near.push(cell);
    if (cell.thing === 'curve') cell.heading = cornerBetween(grid, cell, isWall) ?? refuse(cell, 'curve');
    if (cell.thing === 'slant' && !fitSlant(grid, cell)) refuse(cell, 'slant');
  }

  return {
    ...header,
    ...grid,
    starts: [...all('S'), ...all('W')],
    keys: all('K'),
    gems: all('*', '$'),
    clocks: all('+'),
    movers,
  };
}
