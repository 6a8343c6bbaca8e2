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
export const PLAYERS = [1, 2, 3, 4] as const;
export type PlayerNumber = (typeof PLAYERS)[number];
/** A player of a game for one or two. */
export type Player = 1 | 2;

/** One control of one player. */
export interface PlayerControl {
  player: PlayerNumber;
  control: Control;
}

/** Each axis runs from -1 to 1. `x` is positive with the right side dipped, `y` with the far edge dipped. */
export interface Tilt {
  x: number;
  y: number;
}

/** A tilt as a game reads it. */
export interface PlayerTilt extends Tilt {
  /** Set while a gamepad's analogue stick gives the tilt. The stick holds directions too: steer by the tilt. */
  fromStick?: true;
}

/**
 * What a controller reports for one game's sake, which the box passes on without reading it.
 * `column`: a disc fell into this column, 1 to 7, of a physical board.
 * `dropped`: the board has finished dropping the computer's disc, and a sensor saw it or did not.
 */
export type ControllerEvent =
  | { type: 'column'; player: PlayerNumber; column: number }
  | { type: 'dropped'; player: PlayerNumber; column: number; seen: boolean };

/** True if a player caused the event, and false if the controller only reports on its own work. */
export const isPlayersMove = (event: ControllerEvent): boolean => event.type === 'column';

/** What every input source is turned into. */
export type Action =
  | { type: 'button'; player: PlayerNumber; control: Control; pressed: boolean }
  | ({ type: 'tilt'; player: PlayerNumber } & PlayerTilt)
  | ControllerEvent
  /** `players` are those whom the device has played for. */
  | { type: 'device'; id: string; connected: boolean; players?: PlayerNumber[] };

/** One value for each of the four players. */
export function byPlayer<T>(make: (player: PlayerNumber) => T): Record<PlayerNumber, T> {
  return { 1: make(1), 2: make(2), 3: make(3), 4: make(4) };
}

export function isDirection(text: string): text is Direction {
  return (DIRECTIONS as readonly string[]).includes(text);
}

export function isControl(text: string): text is Control {
  return (CONTROLS as readonly string[]).includes(text);
}
