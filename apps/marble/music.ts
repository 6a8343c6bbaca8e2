// A rolling six-eight in D major, with a marimba that runs downhill and back.
import type { Section, Tune } from '../kit/music.ts';

const ROLL: Section = {
  chords: 'D | A | Bm | F#m | G | D | Em | A',
  melody: `a5 f#5 d5 a4 d5 f#5 | e5 - - c#5 - a4 | f#5 d5 b4 f#4 b4 d5 | c#5 - - a4 - . |
    b4 d5 g5 b5 - g5 | a5 - f#5 d5 - f#5 | g5 f#5 e5 b4 - d5 | c#5 - - e5 f#5 g5`,
  harmony: 'x - . x - .',
  bass: '1 - - 5 - 1',
  drums: 'k . h w . h',
  lead: 'marimba',
  backing: 'piano',
};

const HOME: Section = {
  ...ROLL,
  chords: 'D | A | Bm | D7 | G | Gm | D A | D',
  melody: `a5 f#5 d5 a4 d5 f#5 | e5 - - a5 - g5 | f#5 d5 b4 d5 f#5 b5 | a5 - - c5 - . |
    b4 d5 g5 b5 - a5 | g5 - d5 bb4 - g5 | f#5 - d5 e5 - c#5 | d5 - - . . .`,
  drums: 'k h h s h h',
};

const BRINK: Section = {
  chords: 'Bm | G | D | A | Bm | G | E7 | A7',
  melody: `f#5 - - - - e5 | d5 - - b4 - d5 | a5 - - - - f#5 | e5 - - - . . |
    f#5 - - b5 - a5 | g5 - - d5 - g5 | g#5 - - e5 - d5 | c#5 - e5 g5 - e5`,
  harmony: '1 5 8 10 8 5',
  bass: '1 5',
  drums: 'k . . h . h',
  lead: 'flute',
  backing: 'marimba',
};

const GEMS: Section = {
  ...BRINK,
  chords: 'G | A | F#m | Bm | Em | F#m | G | Asus A',
  melody: `d5 . g5 b5 . g5 | e5 . a5 c#6 . a5 | f#5 . a5 c#6 b5 a5 | b5 - - f#5 - . |
    g5 . e5 b4 . e5 | a5 . f#5 c#5 . f#5 | b5 a5 g5 d5 e5 g5 | e5 - d5 c#5 - .`,
  harmony: 'x',
  bass: '1 . 1 5 . 8',
  drums: 'k h h s h k',
  lead: 'bell',
  backing: 'strings',
};

export const MUSIC: Tune = {
  beatsPerMinute: 80,
  beatsPerBar: 2,
  sections: [
    ROLL,
    HOME,
    BRINK,
    GEMS,
    { ...ROLL, lead: 'flute', harmony: BRINK.harmony, backing: 'marimba' },
    { ...HOME, lead: 'bell' },
  ],
};
