// Draws flat shapes, solid shapes and sprites on the leaning board.
import type { Drawing } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Point } from '../things.ts';
import type { Lens } from './lens.ts';
import type { Path } from './outline.ts';
import { copySprite, type Sprites } from './sprites.ts';

/** The width of outlines, in cells. */
export const INK_WIDTH = 0.06;

/** Shapes of one colour. With a `width`, in cells, they are lines. */
export interface Layer {
  colour: string;
  paths: readonly Path[];
  width?: number;
}

export interface Brush {
  context: CanvasRenderingContext2D;
  lens: Lens;
  /** Adds a path at this height to the current one, moved by so many cells. */
  trace(path: Path, z: number, isClosed: boolean, x?: number, y?: number): void;
  /** Starts a new path of polygons. */
  begin(paths: readonly Path[], z: number, x?: number, y?: number): void;
  fill(colour: string): void;
  stroke(colour?: string, width?: number): void;
  layers(layers: readonly Layer[], z: number): void;
  /** The sides that can be seen of outlines raised from one height to another. */
  sides(paths: readonly Path[], from: number, to: number, colour: string, x?: number, y?: number): void;
  /** The outlined top of the same. */
  top(paths: readonly Path[], z: number, colour: string, x?: number, y?: number): void;
  /** Adds only the part of a shadow that lies clear of what casts it, since a Pi fills pixels slowly. */
  traceShadow(paths: readonly Path[], z: number, cast: Point, x?: number, y?: number): void;
  /** Copies a drawing onto whole pixels, which is the cheapest way to draw. */
  stamp(drawing: Drawing, x: number, y: number, z?: number): void;
  /** Turns a drawing clockwise, in radians, and stretches it about its origin. */
  pose(drawing: Drawing, x: number, y: number, z: number, turn: number, wide: number, tall?: number): void;
  /** Starts a new path with a circle. Its radius is in cells. */
  circle(x: number, y: number, z: number, radius: number): void;
}

/** Screen points, as x, y, x, y and so on, for the foot and the top of the path being drawn. */
const scratch = { feet: new Float64Array(1024), tops: new Float64Array(1024) };

function makeRoom(length: number): void {
  if (scratch.feet.length >= length + 4) return;
  scratch.feet = new Float64Array(2 * length);
  scratch.tops = new Float64Array(2 * length);
}

function traceTops(context: CanvasRenderingContext2D, length: number, isClosed: boolean): void {
  const { tops } = scratch;
  context.moveTo(tops[0] as number, tops[1] as number);
  for (let at = 2; at < length; at += 2) context.lineTo(tops[at] as number, tops[at + 1] as number);
  // Chromium's closePath takes longer the more the path already holds.
  if (isClosed) context.lineTo(tops[0] as number, tops[1] as number);
}

/** Joins the feet to the tops wherever the feet show. Each unbroken run becomes one polygon, unless it is left open at the top. */
function traceSkirt(context: CanvasRenderingContext2D, length: number, isOpen = false): void {
  const { feet, tops } = scratch;
  feet.copyWithin(length, 0, 4);
  tops.copyWithin(length, 0, 4);
  let runStart = -1;
  for (let at = 0; at <= length; at += 2) {
    const x = feet[at] as number;
    const y = feet[at + 1] as number;
    const facing =
      ((feet[at + 2] as number) - x) * ((tops[at + 1] as number) - y) -
      ((feet[at + 3] as number) - y) * ((tops[at] as number) - x);
    if (at < length && facing >= 0) {
      if (runStart < 0) context.moveTo(tops[(runStart = at)] as number, tops[at + 1] as number);
      context.lineTo(x, y);
    } else if (runStart >= 0) {
      context.lineTo(x, y);
      for (let back = at; back >= (isOpen ? at : runStart); back -= 2)
        context.lineTo(tops[back] as number, tops[back + 1] as number);
      runStart = -1;
    }
  }
}

export function createBrush(
  context: CanvasRenderingContext2D,
  lens: Lens,
  sprites: Pick<Sprites, 'of'>,
): Brush {
  function trace(path: Path, z: number, isClosed: boolean, x = 0, y = 0): void {
    makeRoom(path.length);
    lens.projectPath(path, x, y, z, scratch.tops);
    traceTops(context, path.length, isClosed);
  }

  function traceAll(paths: readonly Path[], z: number, isClosed: boolean, x = 0, y = 0): void {
    context.beginPath();
    for (let index = 0; index < paths.length; index++) trace(paths[index] as Path, z, isClosed, x, y);
  }

  function traceSides(
    paths: readonly Path[],
    from: number,
    to: number,
    isOpen: boolean,
    x: number,
    y: number,
  ): void {
    context.beginPath();
    for (const path of paths) {
      makeRoom(path.length);
      lens.projectPath(path, x, y, from, scratch.feet);
      lens.projectPath(path, x, y, to, scratch.tops);
      traceSkirt(context, path.length, isOpen);
    }
  }

  function fill(colour: string): void {
    context.fillStyle = colour;
    context.fill();
  }

  function stroke(colour: string = PALETTE.ink, width = INK_WIDTH): void {
    context.strokeStyle = colour;
    context.lineWidth = Math.max(1, width * lens.scale);
    context.stroke();
  }

  return {
    context,
    lens,
    trace,
    begin: (paths, z, x, y) => traceAll(paths, z, true, x, y),
    fill,
    stroke,
    layers(layers, z) {
      for (const { colour, paths, width } of layers) {
        traceAll(paths, z, false);
        if (width) stroke(colour, width);
        else fill(colour);
      }
    },
    sides(paths, from, to, colour, x = 0, y = 0) {
      traceSides(paths, from, to, false, x, y);
      fill(colour);
      // Lines are slow to paint, and the top has an outline of its own.
      traceSides(paths, from, to, true, x, y);
      stroke();
    },
    top(paths, z, colour, x, y) {
      traceAll(paths, z, true, x, y);
      fill(colour);
      stroke();
    },
    traceShadow(paths, z, cast, x = 0, y = 0) {
      for (const path of paths) {
        makeRoom(path.length);
        lens.projectPath(path, x + cast.x, y + cast.y, z, scratch.feet);
        lens.projectPath(path, x, y, z, scratch.tops);
        traceSkirt(context, path.length);
      }
    },
    stamp(drawing, x, y, z = 0) {
      lens.project(x, y, z);
      copySprite(context, sprites.of(drawing), lens.x, lens.y);
    },
    pose(drawing, x, y, z, turn, wide, tall = wide) {
      const { image, originX, originY } = sprites.of(drawing);
      const cos = Math.cos(turn);
      const sin = Math.sin(turn);
      lens.project(x, y, z);
      context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, lens.x, lens.y);
      context.drawImage(image, -originX, -originY);
      context.resetTransform();
    },
    circle(x, y, z, radius) {
      lens.project(x, y, z);
      context.beginPath();
      context.arc(lens.x, lens.y, Math.max(0, radius * lens.scale), 0, 2 * Math.PI);
    },
  };
}
