// The closed outlines of a flat drawing, in millimetres from the sheet's bottom left corner.
import type { Rendering } from './openscad.ts';

export type Point = [x: number, y: number];
export type Outline = Point[];

/** OpenSCAD writes only straight lines, and turns Y over. */
export function outlinesOf({ file }: Rendering): Outline[] {
  return (file.toString().match(/M [^z]*z/g) ?? []).map((path) =>
    [...path.matchAll(/([-\d.e]+),([-\d.e]+)/g)].map(([, x, y]): Point => [Number(x), -Number(y)]),
  );
}

/** A piece's edge runs anticlockwise, and a hole's edge clockwise. */
export function isHole(outline: Outline): boolean {
  const twiceArea = outline.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length] ?? [x, y];
    return sum + x * nextY - nextX * y;
  }, 0);
  return twiceArea < 0;
}

/** The smallest sheet that holds the drawing, with the same margin on every side. */
export function sheetNeeded(outlines: readonly Outline[]): Point {
  const span = (axis: 0 | 1): number => {
    const places = outlines.flat().map((point) => point[axis]);
    return Math.ceil(Math.max(...places) + Math.min(...places));
  };
  return [span(0), span(1)];
}
