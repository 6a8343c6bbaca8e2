import { arpeggio, type Sound } from '../../kit/sound.ts';
import { HEIGHT } from '../board.ts';

export const SOUNDS = {
  aim: [{ wave: 'triangle', hz: 620, forMs: 40, gain: 0.3 }],
  refused: [{ wave: 'square', hz: 140, toHz: 100, forMs: 110, gain: 0.25 }],
  ask: arpeggio('triangle', [520, 660], 60),
  hint: arpeggio('sine', [880, 1175, 1568], 55),
  undo: [{ wave: 'triangle', hz: 260, toHz: 780, forMs: 170 }],
  level: arpeggio('square', [392, 523], 45),
  four: arpeggio('triangle', [523, 659, 784, 1047], 80),
} satisfies Record<string, Sound>;

/** A disc's bounce lasts this share of its fall. */
export const BOUNCE = 0.45;

/** How long a disc takes to reach a row: as under gravity, by the root of the distance. */
export function fallMs(row: number): number {
  return Math.round(125 * Math.sqrt(HEIGHT + 1.5 - row));
}

/** A clack as the disc lands and a softer one after its bounce; higher, the fuller the column. */
function dropSound(row: number): Sound {
  const hz = 170 + 28 * row;
  const atMs = fallMs(row);
  return [
    { wave: 'noise', hz: 3200, forMs: 30, gain: 0.15 },
    { wave: 'noise', hz: 1500, atMs, forMs: 35, gain: 0.4 },
    { wave: 'triangle', hz, toHz: hz * 0.6, atMs, forMs: 90, gain: 0.7 },
    { wave: 'triangle', hz: hz * 1.2, toHz: hz * 0.8, atMs: atMs * (1 + BOUNCE), forMs: 55, gain: 0.3 },
  ];
}

/** One for each row, from the bottom. */
export const DROP_SOUNDS: readonly Sound[] = Array.from({ length: HEIGHT }, (_, index) =>
  dropSound(index + 1),
);
