/** What each character of a level stands for. */
export const THINGS = {
  '#': 'wall',
  '.': 'floor',
  ' ': 'drop',
  S: 'start',
  G: 'goal',
  O: 'hole',
  '*': 'gem',
  $: 'bigGem',
  '(': 'curve',
  ')': 'curve',
  '/': 'slant',
  '\\': 'slant',
  X: 'crate',
  '+': 'clock',
  F: 'flag',
  ':': 'sand',
  C: 'crab',
  '~': 'ice',
  '<': 'slope',
  '>': 'slope',
  '^': 'slope',
  V: 'slope',
  '%': 'crack',
  B: 'bumper',
  L: 'belt',
  R: 'belt',
  U: 'belt',
  D: 'belt',
  '!': 'boost',
  J: 'spring',
  '@': 'windmill',
  K: 'key',
  '=': 'door',
  Y: 'switch',
  '1': 'redBlock',
  '2': 'blueBlock',
  T: 'timer',
  H: 'gate',
  M: 'mover',
  '-': 'track',
  '|': 'track',
  '?': 'trapdoor',
  N: 'magnet',
  Z: 'repeller',
  P: 'portal',
  Q: 'portal',
  '&': 'blackHole',
  W: 'twin',
} as const;

export type Thing = (typeof THINGS)[keyof typeof THINGS];

/** What the ball rolls on. A gem or a hole in the middle of ice or sand has the same under it. */
export type Ground = 'floor' | 'ice' | 'sand';

export interface Point {
  x: number;
  y: number;
}

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

export const SIDES: readonly Point[] = [LEFT, RIGHT, UP, DOWN];
export const CORNERS: readonly Point[] = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

/** The way that each slope and belt carries the ball. */
export const HEADINGS: Readonly<Record<string, Point>> = {
  '<': LEFT,
  '>': RIGHT,
  '^': UP,
  V: DOWN,
  L: LEFT,
  R: RIGHT,
  U: UP,
  D: DOWN,
};

export const WORLDS = ['workshop', 'beach', 'candy', 'castle', 'space'] as const;
export type World = (typeof WORLDS)[number];

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
