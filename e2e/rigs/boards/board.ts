// What the tests know of a board that runs one of the ready programs, whatever it really runs in.
import type { Vector } from '../../../electron/ipc/devices.ts';

/** What is being done to the board. The vectors are along Tiltbox's axes: right, away from the player, and up. */
export interface Handling {
  pressed: ('a' | 'b')[];
  milliG: Vector;
  turnRate: Vector;
  isSensorPluggedIn: boolean;
}

export const AT_REST: Handling = {
  pressed: [],
  milliG: [0, 0, 1000],
  turnRate: [0, 0, 0],
  isSensorPluggedIn: true,
};

export interface Printed {
  /** From the start of this run. */
  afterMs: number;
  text: string;
}

/** The board has a clock of its own, which stands still between runs. */
export interface Board {
  run(ms: number, handling: Handling): Promise<Printed[]>;
  stop(): void;
}

/** What an accelerometer feels with the board's right side and its far edge dipped by so many degrees. */
export function dipped(right: number, far: number): Vector {
  const [x = 0, y = 0] = [right, far].map((degrees) => -1000 * Math.sin((degrees * Math.PI) / 180));
  return [x, y, Math.sqrt(1000 ** 2 - x ** 2 - y ** 2)];
}
