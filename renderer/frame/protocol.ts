// What passes between the kiosk's page and the box's script inside a dropped-in game's frame.
import type { GameKey } from '../../electron/ipc/game-keys.ts';
import type { StoredItems } from '../../electron/ipc/game-storage.ts';
import type { Tilt } from '../../firmware-protocol/action.ts';

export interface Size {
  width: number;
  height: number;
}
export type Rect = Size & { x: number; y: number };

/** The window that the game is given, and the part of it that fills the screen. */
export interface Fit {
  window: Size;
  shown: Rect;
}

export type AreaName = 'local' | 'session';

/** What the box is doing, sent whole whenever any of it changes. */
export interface Conditions {
  isPaused: boolean;
  /** A gain, from 0 to 1. */
  volume: number;
  /** The window that a game gets unless it needs a larger one. It has the screen's shape. */
  screen: Size;
  /** Whether the joystick also moves a pointer, and `a` also clicks. */
  hasPointer: boolean;
}

/** The frame's `name`, as JSON, since that is all that a frame can read before its first script runs. */
export interface Opening extends Conditions {
  seed: number;
  storage: Record<AreaName, StoredItems>;
  /** From the game's tiltbox.toml. */
  size?: Size;
}
export const OPENING_MARK = 'tiltbox:';

export type ToFrame =
  | ({ type: 'conditions' } & Conditions)
  /** `mayClick` lets the press also work a start button on the page. */
  | { type: 'keys'; keys: GameKey[]; isDown: boolean; repeats?: boolean; mayClick?: boolean }
  | { type: 'click'; isDown: boolean }
  /** `tilt` is for `tiltbox.tilt`, `pose` for the orientation events, and `stick` for the pointer. */
  | { type: 'tilt'; tilt: Tilt; pose: Tilt; stick: Tilt }
  | { type: 'ping' };

/** A game can send any of these itself, with anything in them. */
export type FromFrame =
  | { type: 'score'; score: number }
  | { type: 'gameOver'; score?: number }
  /** A null value removes its item. */
  | { type: 'storage'; area: AreaName; changes: [key: string, value: string | null][] }
  | ({ type: 'fit'; background: string } & Fit)
  | { type: 'usesTilt' }
  /** A finger or the mouse, in the game's window. */
  | { type: 'finger'; phase: 'down' | 'move' | 'up'; id: number; x: number; y: number }
  | { type: 'problem'; message: string; file?: string; line?: number }
  | { type: 'pong'; heapBytes: number; hasLoaded: boolean };

/** These go to the page's window. `hello` brings the port that everything else goes through. */
export type Greeting = { type: 'hello' } | { type: 'reopen'; address: string };

export type Send = (message: FromFrame) => void;
