import { arpeggio, type Sound } from '../../kit/sound.ts';

// Every sound is a square wave, like a phone's buzzer.
const quiet = (sound: Sound): Sound => sound.map((tone) => ({ ...tone, gain: 0.22 }));

export const SOUNDS = {
  flap: quiet([{ wave: 'square', hz: 420, toHz: 760, forMs: 60 }]),
  pass: quiet(arpeggio('square', [1319, 1760], 55)),
  record: quiet(arpeggio('square', [1047, 1319, 1568, 2093], 60)),
  medal: quiet(arpeggio('square', [784, 1047, 1319, 1568, 1319, 2093], 70)),
  crash: quiet([
    { wave: 'square', hz: 110, toHz: 70, forMs: 120 },
    { wave: 'square', hz: 880, toHz: 110, atMs: 160, forMs: 520 },
  ]),
} satisfies Record<string, Sound>;
