// Shapes that much of Adventure's art shares.
import { type Drawing, flat, inked, line, oval, type Shape } from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';

export const ORANGE = '#ff9440';
export const PINK = '#ff8fc0';
export const LIME = '#a4ef4c';
export const STEEL = '#cfd6f2';
export const SHADE = 'rgb(22 13 46 / 18%)';

/** A drawing whose origin is its middle. */
export const centred = (half: number, ...shapes: Shape[]): Drawing => ({
  box: [-half, -half, 2 * half, 2 * half],
  shapes,
});

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The same path many times over, as one. */
export const repeated = (count: number, make: (index: number) => string): string =>
  times(count, make).join('');

export function starPath(x: number, y: number, outer: number, inner: number, points = 5): string {
  const corners = times(2 * points, (corner) => {
    const [radius, angle] = [corner % 2 ? inner : outer, (corner * Math.PI) / points];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Overlapping shapes with one outline round them all. */
export const merged = (path: string, fill: string): Shape[] => [
  line(path, PALETTE.ink, 4.8),
  flat(path, fill),
];

/** A pair of eyes, `apart` to each side of `x`. */
export function eyes(x: number, y: number, apart: number, radius: number): Shape[] {
  const pair = (size: number, right: number, down: number): string =>
    oval(x - apart + right, y + down, size) + oval(x + apart + right, y + down, size);
  return [
    { ...inked(pair(radius, 0, 0), 'white'), strokeWidth: 1.7 },
    flat(pair(radius * 0.5, 0, radius * 0.25), PALETTE.ink),
    flat(pair(radius * 0.16, radius * 0.2, 0), 'white'),
  ];
}

/** Whatever hurts frowns, so that it can be told from a helper at a glance. */
export const crossEyes = (x: number, y: number, apart: number, radius: number): Shape[] => [
  ...eyes(x, y, apart, radius),
  line(
    `M${x - apart - radius} ${y - radius * 1.25}L${x - 1.5} ${y - radius * 0.45}M${x + apart + radius} ${y - radius * 1.25}L${x + 1.5} ${y - radius * 0.45}`,
    PALETTE.ink,
    3,
  ),
];
