import { arpeggio, type Sound } from '../../apps/kit/sound.ts';

/** The box's own sounds, for the menus, a pause and the end of a game. */
export const SOUNDS = {
  move: [{ wave: 'triangle', hz: 520, toHz: 700, forMs: 55 }],
  hop: [{ wave: 'sine', hz: 300, toHz: 760, forMs: 110, gain: 0.7 }],
  confirm: arpeggio('triangle', [659, 988], 55),
  back: arpeggio('triangle', [587, 392], 55),
  refuse: [{ wave: 'square', hz: 150, toHz: 110, forMs: 180, gain: 0.3 }],
  start: arpeggio('triangle', [523, 659, 784, 1047], 60),
  gameOver: arpeggio('triangle', [523, 440, 349, 262], 140),
  fanfare: [
    ...arpeggio('triangle', [523, 659, 784, 1047, 784, 1047], 105),
    { wave: 'square', hz: 1319, atMs: 630, forMs: 600, gain: 0.2 },
    { wave: 'triangle', hz: 1047, atMs: 630, forMs: 700 },
  ],
} satisfies Record<string, Sound>;
