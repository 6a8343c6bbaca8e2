/** A place or a direction on the floor. The middle is 0, 0, and y points down the screen. */
export interface Vector {
  x: number;
  y: number;
}

export const MIDDLE: Vector = { x: 0, y: 0 };

export const lengthOf = ({ x, y }: Vector): number => Math.sqrt(x * x + y * y);

export const between = (from: Vector, to: Vector): Vector => ({ x: to.x - from.x, y: to.y - from.y });

export const distance = (from: Vector, to: Vector): number => lengthOf(between(from, to));

export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y;

export const scaled = ({ x, y }: Vector, factor: number): Vector => ({ x: x * factor, y: y * factor });

/** `start`, moved by `times` steps. */
export const moved = (start: Vector, step: Vector, times = 1): Vector => ({
  x: start.x + step.x * times,
  y: start.y + step.y * times,
});

/** A quarter turn clockwise on the screen. */
export const sideways = ({ x, y }: Vector): Vector => ({ x: -y, y: x });

/** The same direction with a length of 1. No direction at all counts as up. */
export function unit(vector: Vector): Vector {
  const length = lengthOf(vector);
  return length === 0 ? { x: 0, y: -1 } : scaled(vector, 1 / length);
}

export const towards = (from: Vector, to: Vector): Vector => unit(between(from, to));

/** The vector, shortened to a length of 1 if it is longer. */
export const limited = (vector: Vector): Vector => (lengthOf(vector) > 1 ? unit(vector) : vector);
