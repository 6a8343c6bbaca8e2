export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export const CONTROLS = [
  ...DIRECTIONS,
  'a',
  'b',
  'start',
  'reset',
  'ai',
  'difficulty',
  'startstop',
  'power',
] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type Control = (typeof CONTROLS)[number];
export type Player = 1 | 2;

/** Each axis runs from -1 to 1. `x` is positive with the right side dipped, `y` with the far edge dipped. */
export interface Tilt {
  x: number;
  y: number;
}

/** What every input source boils down to. */
export type Action =
  | { type: 'button'; player: Player; control: Control; pressed: boolean }
  | ({ type: 'tilt'; player: Player } & Tilt)
  /** A disc fell into this column, 1 to 7, of a physical Connect 4 board. */
  | { type: 'column'; player: Player; column: number }
  | { type: 'device'; id: string; connected: boolean };

export function isDirection(text: string): text is Direction {
  return (DIRECTIONS as readonly string[]).includes(text);
}

export function isControl(text: string): text is Control {
  return (CONTROLS as readonly string[]).includes(text);
}
