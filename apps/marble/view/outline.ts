// Traces round groups of cells, so that a wall is drawn as one rounded shape and not as squares.
import type { Cell } from '../level.ts';
import type { Point, Thing } from '../things.ts';

/** A polygon or a line on the board, as x, y, x, y and so on. Outlines run clockwise round what they hold. */
export type Path = readonly number[];

export interface Rounding {
  /** How far the outline lies outside the cells. It may be negative. */
  grow: number;
  radius: number;
  hollowRadius?: number;
}

interface Corner extends Point {
  into: Point;
  out: Point;
  isHollow: boolean;
  /** A curve or a slant, which rounds off or cuts off a hollow corner by a whole cell. */
  cut: Thing | undefined;
}

interface Edge extends Point {
  way: Point;
}

/** Clockwise, starting along the top of a cell. */
const WAYS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const wayOf = (turns: number): Point => WAYS[turns & 3] as Point;
/** For the top left corner of a cell. */
const keyOf = (x: number, y: number): number => ((y + 2) << 10) + x + 2;

/** Each loop as the edges that follow its corners. */
function traceLoops(cells: readonly Cell[]): Edge[][] {
  const inside = new Set<number>();
  for (const { x, y } of cells) inside.add(keyOf(x | 0, y | 0));
  const untraced = new Set<number>();
  const edges = new Map<number, Edge>();
  for (const cell of cells) {
    for (let turns = 0; turns < 4; turns++) {
      const way = wayOf(turns);
      if (inside.has(keyOf((cell.x | 0) + way.y, (cell.y | 0) - way.x))) continue;
      const x = (cell.x + (way.y - way.x) / 2) | 0;
      const y = (cell.y - (way.x + way.y) / 2) | 0;
      edges.set(4 * keyOf(x, y) + turns, { x, y, way });
      untraced.add(4 * keyOf(x, y) + turns);
    }
  }

  const loops: Edge[][] = [];
  for (let key of untraced) {
    const loop: Edge[] = [];
    while (untraced.delete(key)) {
      const { x, y, way } = edges.get(key) as Edge;
      const corner = 4 * keyOf(x + way.x, y + way.y);
      // Turning right first keeps apart two cells that meet only at a corner.
      let turns = key + 1;
      while (!edges.has(corner + (turns & 3))) turns--;
      key = corner + (turns & 3);
      if (wayOf(turns) !== way) loop.push(edges.get(key) as Edge);
    }
    loops.push(loop);
  }
  return loops;
}

/** Traces round the cells once. The function that it returns rounds the corners, as often as it is called. */
export function traceRound(
  cells: readonly Cell[],
  cuts: readonly Cell[] = [],
): (rounding: Rounding) => Path[] {
  const cutAt = new Map<number, Cell>();
  for (const cut of cuts)
    cutAt.set(keyOf(cut.x + (cut.heading?.x ?? 0) / 2, cut.y + (cut.heading?.y ?? 0) / 2), cut);
  const loops = traceLoops(cells).map((loop) =>
    loop.map(({ x, y, way: out }, index): Corner => {
      const into = (loop.at(index - 1) as Edge).way;
      const isHollow = into.x * out.y < into.y * out.x;
      return { x, y, into, out, isHollow, cut: isHollow ? cutAt.get(keyOf(x, y))?.thing : undefined };
    }),
  );
  return (rounding) => loops.map((loop) => roundCorners(loop, rounding));
}

/** A corner one cell from a cut has no room to be rounded. */
const crowds = (other: Corner | undefined, { x, y }: Corner): boolean =>
  other?.cut !== undefined && Math.abs(other.x - x + other.y - y) === 1;

function roundCorners(loop: readonly Corner[], { grow, radius, hollowRadius = radius / 2 }: Rounding): Path {
  const path: number[] = [];
  loop.forEach((corner, index) => {
    const { x, y, into, out, isHollow, cut } = corner;
    const isCramped = crowds(loop.at(index - 1), corner) || crowds(loop[(index + 1) % loop.length], corner);
    const usual = isCramped ? 0 : isHollow ? hollowRadius : radius;
    const size = cut === 'curve' ? 1 - grow : cut ? 1 : usual;
    const centreX = x + grow * (into.y + out.y) + size * (out.x - into.x);
    const centreY = y - grow * (into.x + out.x) + size * (out.y - into.y);
    if (size === 0) return void path.push(centreX, centreY);
    const steps = cut && cut !== 'curve' ? 1 : Math.ceil(6 * Math.sqrt(size));
    for (let step = 0; step <= steps; step++) {
      const along = size * Math.sin((step / steps) * (Math.PI / 2));
      const across = size * Math.cos((step / steps) * (Math.PI / 2));
      path.push(centreX + into.x * along - out.x * across, centreY + into.y * along - out.y * across);
    }
  });
  return path;
}

export function rectangle(left: number, top: number, width: number, height: number): Path {
  return [left, top, left + width, top, left + width, top + height, left, top + height];
}

/** A square with its corners cut off, round a point. */
export function tile({ x, y }: Point, half: number, cut: number): Path {
  const near = half - cut;
  // prettier-ignore
  return [
    x - near, y - half, x + near, y - half, x + half, y - near, x + half, y + near,
    x + near, y + half, x - near, y + half, x - half, y + near, x - half, y - near,
  ];
}
