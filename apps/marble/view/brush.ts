// Draws flat shapes, solid shapes and sprites on the leaning board.
import { type Drawing, rasterise, type Sprite } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Lens } from './lens.ts';
import type { Path } from './outline.ts';

/** Drawings are made in units of which a cell has this many. */
export const UNITS_PER_CELL = 40;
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
  /** Copies a drawing onto whole pixels, which is the cheapest way to draw. */
  stamp(drawing: Drawing, x: number, y: number, z?: number): void;
  /** Turns a drawing clockwise, in radians, and stretches it about its origin. */
  pose(drawing: Drawing, x: number, y: number, z: number, turn: number, wide: number, tall?: number): void;
  /** Starts a new path with a circle. Its radius is in cells. */
  circle(x: number, y: number, z: number, radius: number): void;
}

export function createBrush(context: CanvasRenderingContext2D, lens: Lens): Brush {
  const sprites = new Map<Drawing, Sprite>();
  /** For each point of one outline: its foot's x and y on the screen, and then its top's. */
  let corners = new Float32Array(1024);
  const corner = (index: number): number => corners[index] ?? 0;

  function spriteOf(drawing: Drawing): Sprite {
    let sprite = sprites.get(drawing);
    if (!sprite) sprites.set(drawing, (sprite = rasterise(drawing, lens.scale / UNITS_PER_CELL)));
    return sprite;
  }

  function trace(path: Path, z: number, isClosed: boolean, x = 0, y = 0): void {
    for (let index = 0; index < path.length; index += 2) {
      lens.project((path[index] ?? 0) + x, (path[index + 1] ?? 0) + y, z);
      if (index === 0) context.moveTo(lens.x, lens.y);
      else context.lineTo(lens.x, lens.y);
    }
    if (!isClosed) return;
    // Chromium's closePath takes longer the more the path already holds.
    lens.project((path[0] ?? 0) + x, (path[1] ?? 0) + y, z);
    context.lineTo(lens.x, lens.y);
  }

  function begin(paths: readonly Path[], z: number, x = 0, y = 0): void {
    context.beginPath();
    for (const path of paths) trace(path, z, true, x, y);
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

  /** Each unbroken run of sides that face the eye becomes one polygon. */
  function traceSides(path: Path, from: number, to: number, x: number, y: number): void {
    const end = 2 * path.length;
    if (corners.length < end + 4) corners = new Float32Array(2 * end);
    for (let index = 0; index <= end; index += 2) {
      const point = (2 * (index >> 2)) % path.length;
      lens.project((path[point] ?? 0) + x, (path[point + 1] ?? 0) + y, index % 4 === 0 ? from : to);
      corners[index] = lens.x;
      corners[index + 1] = lens.y;
    }
    corners[end + 2] = corner(2);
    corners[end + 3] = corner(3);
    let runStart = -1;
    for (let at = 0; at <= end; at += 4) {
      const facing =
        (corner(at + 4) - corner(at)) * (corner(at + 3) - corner(at + 1)) -
        (corner(at + 5) - corner(at + 1)) * (corner(at + 2) - corner(at));
      if (at < end && facing >= 0) {
        if (runStart < 0) context.moveTo(corner((runStart = at) + 2), corner(at + 3));
        context.lineTo(corner(at), corner(at + 1));
      } else if (runStart >= 0) {
        context.lineTo(corner(at), corner(at + 1));
        for (let back = at; back >= runStart; back -= 4) context.lineTo(corner(back + 2), corner(back + 3));
        runStart = -1;
      }
    }
  }

  return {
    context,
    lens,
    trace,
    begin,
    fill,
    stroke,
    layers(layers, z) {
      for (const { colour, paths, width } of layers) {
        context.beginPath();
        for (const path of paths) trace(path, z, false);
        if (width) stroke(colour, width);
        else fill(colour);
      }
    },
    sides(paths, from, to, colour, x = 0, y = 0) {
      context.beginPath();
      for (const path of paths) traceSides(path, from, to, x, y);
      fill(colour);
      stroke();
    },
    top(paths, z, colour, x, y) {
      begin(paths, z, x, y);
      fill(colour);
      stroke();
    },
    stamp(drawing, x, y, z = 0) {
      const { image, originX, originY } = spriteOf(drawing);
      lens.project(x, y, z);
      context.drawImage(image, Math.round(lens.x) - originX, Math.round(lens.y) - originY);
    },
    pose(drawing, x, y, z, turn, wide, tall = wide) {
      const { image, originX, originY } = spriteOf(drawing);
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
