// Paths and colours that Sumo's drawings share.
import { oval } from '../../kit/view/drawing.ts';

export const SHADE = 'rgb(22 13 46 / 20%)';
export const GLOSS = 'rgb(255 255 255 / 70%)';
export const ORANGE = '#ff9440';
export const PINK = '#ffa8c5';
export const RED = '#ef3e55';
export const LEAF = '#5cc84a';
export const GOLD = '#f0a81c';

export const pointAt = (turns: number, radius: number, x = 0, y = 0): string =>
  `${(x + radius * Math.sin(turns * 2 * Math.PI)).toFixed(2)} ${(y - radius * Math.cos(turns * 2 * Math.PI)).toFixed(2)}`;

/** Joins one piece of path for each of `count` even steps round a circle. */
export const around = (count: number, piece: (turns: number, index: number) => string): string =>
  Array.from({ length: count }, (_, index) => piece(index / count, index)).join('');

export const star = (points: number, outer: number, inner: number, x = 0, y = 0): string =>
  `${around(2 * points, (turns, index) => (index === 0 ? 'M' : 'L') + pointAt(turns, index % 2 ? inner : outer, x, y))}Z`;

export const spokes = (count: number, from: number, to: number, offset = 0): string =>
  around(count, (turns) => `M${pointAt(turns + offset, from)}L${pointAt(turns + offset, to)}`);

export const dots = (count: number, radius: number, size: number, offset = 0): string =>
  around(count, (turns) => {
    const angle = (turns + offset) * 2 * Math.PI;
    return oval(radius * Math.sin(angle), -radius * Math.cos(angle), size);
  });

export const wedges = (count: number, radius: number, width: number, offset = 0): string =>
  around(
    count,
    (turns) => `M0 0L${pointAt(turns + offset, radius)}L${pointAt(turns + offset + width, radius)}Z`,
  );

/** A circle with a wavy edge. */
export function blob(x: number, y: number, radius: number, lobes: number, depth: number): string {
  const lobe = (turns: number, index: number): string =>
    `Q${pointAt(turns + 0.5 / lobes, radius + (index % 2 ? -depth : 2 * depth), x, y)} ${pointAt(turns + 1 / lobes, radius, x, y)}`;
  return `M${pointAt(0, radius, x, y)}${around(lobes, lobe)}Z`;
}

/** Repeats a relative path at `count` places that are spread evenly over a disc, as a sunflower's seeds are. */
export const sprinkle = (count: number, radius: number, path: string, offset = 0): string =>
  around(
    count,
    (part, index) => `M${pointAt(index * 0.381966 + offset, radius * Math.sqrt(part + 0.5 / count))}${path}`,
  );

export const gear = (teeth: number, radius: number): string =>
  `M${pointAt(0, radius * 0.78)}${around(teeth, (turns) =>
    [
      [0.12, 1],
      [0.42, 1],
      [0.54, 0.78],
      [1, 0.78],
    ]
      .map(([along = 0, out = 0]) => `L${pointAt(turns + along / teeth, radius * out)}`)
      .join(''),
  )}Z`;

export const HEART = 'M0 8C-13-1-9-10-4-9Q-1-8 0-5 1-8 4-9C9-10 13-1 0 8Z';
