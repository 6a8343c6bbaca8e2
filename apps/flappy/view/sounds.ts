import { arpeggio, type Sound } from '../../kit/sound.ts';

// Every sound is a square wave, like a phone's buzzer.
const quiet = (sound: Sound): Sound => sound.map((tone) => ({ ...tone, gain: 0.22 }));

export const FLAP = quiet([{ wave: 'square', hz: 420, toHz: 760, forMs: 60 }]);
export const PASS = quiet(arpeggio('square', [1319, 1760], 55));
export const PASS_TEN = quiet(arpeggio('square', [1047, 1319, 1568, 2093], 60));
export const CRASH = quiet([
  { wave: 'square', hz: 110, toHz: 70, forMs: 120 },
  { wave: 'square', hz: 880, toHz: 110, atMs: 160, forMs: 520 },
]);
