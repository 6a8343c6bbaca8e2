import { sizedContext } from './canvas.tsx';
import { PALETTE } from './palette.ts';

/** An SVG path, so that the same art serves the canvas and the page. */
export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
}

/** Shapes in world units, with y downwards, inside a box around their origin. */
export interface Drawing {
  box: readonly [left: number, top: number, width: number, height: number];
  shapes: readonly Shape[];
}

/** A drawing turned into pixels once, to be copied on every frame. */
export interface Sprite {
  image: HTMLCanvasElement;
  originX: number;
  originY: number;
}

const OUTLINE = 2.4;

export const flat = (path: string, fill: string): Shape => ({ path, fill });

export const inked = (path: string, fill: string): Shape => ({
  path,
  fill,
  stroke: PALETTE.ink,
  strokeWidth: OUTLINE,
});

export const line = (path: string, stroke: string = PALETTE.ink, strokeWidth = OUTLINE): Shape => ({
  path,
  stroke,
  strokeWidth,
});

/** A thick line with an outline of its own, for arms, tails and coils. */
export const noodle = (path: string, colour: string, width: number): Shape[] => [
  line(path, PALETTE.ink, width + 2 * OUTLINE - 0.6),
  line(path, colour, width),
];

export const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): string =>
  `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0Z`;

export function slab(left: number, top: number, width: number, height: number, radius: number): string {
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${left + radius} ${top}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

/** A canvas for a sprite. It is kept in plain memory, which is quicker to get than a surface for the screen. */
export function spriteContext(width: number, height: number): CanvasRenderingContext2D {
  return sizedContext(document.createElement('canvas'), width, height, { willReadFrequently: true });
}

export function paintShapes(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  shapes: readonly Shape[],
): void {
  context.lineCap = context.lineJoin = 'round';
  for (const shape of shapes) {
    const path = new Path2D(shape.path);
    if (shape.fill) {
      context.fillStyle = shape.fill;
      context.fill(path);
    }
    if (shape.stroke) {
      context.strokeStyle = shape.stroke;
      context.lineWidth = shape.strokeWidth ?? OUTLINE;
      context.stroke(path);
    }
  }
}

/** `scale` is device pixels to a unit. `finish` adds what is no shape, such as text, in the same units. */
export function rasterise(
  { box: [left, top, width, height], shapes }: Drawing,
  scale: number,
  finish?: (context: CanvasRenderingContext2D) => void,
): Sprite {
  const context = spriteContext(width * scale + 1, height * scale + 1);
  const [originX, originY] = [Math.round(-left * scale), Math.round(-top * scale)];
  context.setTransform(scale, 0, 0, scale, originX, originY);
  paintShapes(context, shapes);
  finish?.(context);
  return { image: context.canvas, originX, originY };
}
