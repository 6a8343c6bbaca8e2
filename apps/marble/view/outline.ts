// Traces round groups of cells, so that a wall is drawn as one rounded shape and not as squares.
import type { Cell } from '../level.ts';
import type { Point } from '../things.ts';

/** A polygon or a line on the board, as x, y, x, y and so on. Outlines run clockwise round what they hold. */
export type Path = readonly number[];

export interface Rounding {
  /** How far the outline lies outside the cells. It may be negative. */
  grow: number;
  radius: number;
  hollowRadius?: number;
  /** Curves and slants, which round off or cut off a hollow corner by a whole cell. */
  cuts?: readonly Cell[];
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

const keyOf = (x: number, y: number): number => (y + 2) * 2048 + 2 * x;
const edgeKey = (x: number, y: number, way: Point): number => keyOf(x, y) * 4 + WAYS.indexOf(way);

/** Each loop as the edges that follow its corners. */
function traceLoops(cells: readonly Cell[]): Edge[][] {
  const inside = new Set(cells.map(({ x, y }) => keyOf(x - 0.5, y - 0.5)));
  const edges = new Map<number, Edge>();
  for (const cell of cells) {
    for (const way of WAYS) {
      if (inside.has(keyOf(cell.x - 0.5 + way.y, cell.y - 0.5 - way.x))) continue;
      const [x, y] = [cell.x + (way.y - way.x) / 2, cell.y - (way.x + way.y) / 2];
      edges.set(edgeKey(x, y, way), { x, y, way });
    }
  }

  const loops: Edge[][] = [];
  const traced = new Set<Edge>();
  for (const first of edges.values()) {
    const loop: Edge[] = [];
    for (let edge: Edge | undefined = first; edge && !traced.has(edge);) {
      traced.add(edge);
      const { x, y, way }: Edge = edge;
      // Turning right first keeps apart two cells that meet only at a corner.
      edge = [1, 0, 3]
        .map((turn) => edges.get(edgeKey(x + way.x, y + way.y, WAYS[(WAYS.indexOf(way) + turn) % 4] ?? way)))
        .find(Boolean);
      if (edge && edge.way !== way) loop.push(edge);
    }
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

export function outlinesOf(cells: readonly Cell[], { grow, radius, hollowRadius = radius / 2, cuts = [] }: Rounding): Path[] {
  const cutAt = new Map(
    cuts.map((cut) => [keyOf(cut.x + (cut.heading?.x ?? 0) / 2, cut.y + (cut.heading?.y ?? 0) / 2), cut]),
  );
  return traceLoops(cells).map((loop) => {
    const at = (index: number): Edge => loop.at(index % loop.length) as Edge;
    const isHollow = (index: number): boolean =>
      at(index - 1).way.x * at(index).way.y < at(index - 1).way.y * at(index).way.x;
    const cutOf = (index: number): Cell | undefined =>
      isHollow(index) ? cutAt.get(keyOf(at(index).x, at(index).y)) : undefined;
    const apart = (index: number): number =>
      Math.abs(at(index).x - at(index + 1).x + at(index).y - at(index + 1).y);

    return loop.flatMap(({ x, y, way: out }, index) => {
      const into = at(index - 1).way;
      const isCramped =
        (cutOf(index - 1) && apart(index - 1) === 1) || (cutOf(index + 1) && apart(index) === 1);
      const cut = cutOf(index);
      const isRound = cut?.thing === 'curve';
      const usual = isHollow(index) ? hollowRadius : radius;
      const size = cut ? (isRound ? 1 - grow : 1) : isCramped ? 0 : usual;
      const centreX = x + grow * (into.y + out.y) + size * (out.x - into.x);
      const centreY = y - grow * (into.x + out.x) + size * (out.y - into.y);
      if (size === 0) return [centreX, centreY];
      const steps = cut && !isRound ? 1 : Math.max(1, Math.ceil(7 * Math.sqrt(size)));
      return Array.from({ length: steps + 1 }, (_, step) => {
        const [along, across] = [Math.sin, Math.cos].map(
          (part) => size * part((step / steps) * (Math.PI / 2)),
        ) as [number, number];
        return [centreX + into.x * along - out.x * across, centreY + into.y * along - out.y * across];
      }).flat();
    });
  });
}

export function rectangle(left: number, top: number, width: number, height: number): Path {
  return [left, top, left + width, top, left + width, top + height, left, top + height];
}

/** A square with its corners cut off, round a point. */
export function tile({ x, y }: Point, half: number, cut: number): Path {
  const near = half - cut;
  const corners = [
    -near,
    -half,
    near,
    -half,
    half,
    -near,
    half,
    near,
    near,
    half,
    -near,
    half,
    -half,
    near,
    -half,
    -near,
  ];
  return corners.map((offset, index) => offset + (index % 2 === 0 ? x : y));
}
